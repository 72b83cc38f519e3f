<#-- The part of a document's page that is printed. -->

<#--
  Each line takes the direction of its own script. Its parts are isolated, so that right-to-left text cannot reorder their digits.
-->
<#macro postal lines>
  <#list lines as parts>
    <div><span dir="${parts?join('')?matches(r'(?s)\P{L}*[\p{IsArabic}\p{IsHebrew}].*')?then('rtl', 'ltr')}"><#list parts as part><bdi>${part}</bdi><#sep> </#list></span></div>
  <#else>
    <div class="quiet">Not given</div>
  </#list>
</#macro>

<#-- A phone has no room for columns, and shows each label beside its figure. -->
<#macro cell label><td class="number" data-label="${label}"><#nested></td></#macro>

<#assign marks = sheet.reasons?map(reason -> reason.name) discounted = doc.lines?filter(line -> (line.discount!"0")?number != 0)?has_content>
<article class="card sheet">
  <#if doc.replacedBy??><p class="void">This ${title?lower_case} has been reversed in full, and replaced by <@documentLink doc.replacedBy/>.</p></#if>
  <header>
    <div class="seller">
      <h1>${title}</h1>
      <#if sheet.seller?has_content><@postal sheet.seller/><#else><p class="quiet">${shop.domain}</p></#if>
      <#if (doc.seller.taxId)??><div>Tax id <bdi>${doc.seller.taxId}</bdi></div></#if>
      <#list [(doc.seller.email)!, (doc.seller.phone)!]?filter(way -> way?has_content) as way><div><bdi>${way}</bdi></div></#list>
    </div>
    <dl>
      <dt>Number</dt><dd>${doc.number}</dd>
      <dt>Date</dt><dd>${doc.date}</dd>
      <#if doc.suppliedOn??><dt>Date of supply<#if doc.suppliedOn == doc.date && doc.prepaid?? && sheet.payable?number == 0> or payment</#if></dt><dd>${doc.suppliedOn}</dd></#if>
      <#if doc.paymentTerms??><dt>Terms</dt><dd>${doc.paymentTerms}</dd></#if>
      <#if doc.dueDate??><dt>Due date</dt><dd>${doc.dueDate}</dd></#if>
      <dt>Order</dt><dd><@orderLink doc.orderId doc.orderName!/></dd>
      <#if doc.shopNumber??><dt>Number in the shop</dt><dd><bdi>${doc.shopNumber}</bdi></dd></#if>
      <#if doc.details.reference??><dt>Reference</dt><dd><bdi>${doc.details.reference}</bdi></dd></#if>
      <#list doc.corrects![]><dt>Corrects</dt><dd><#items as number><@documentLink number/><#sep>, </#items></dd></#list>
      <#if doc.replaces??><dt>Replaces</dt><dd><@documentLink doc.replaces/></dd></#if>
    </dl>
  </header>
  <div class="parties">
    <div>
      <h2>Billed to</h2>
      <@postal sheet.buyer/>
      <#if doc.buyer.taxId??><div>Tax id <bdi>${doc.buyer.taxId}</bdi></div></#if>
      <div>${doc.details.email!}</div>
    </div>
    <#if sheet.shippedTo?has_content><div><h2>Shipped to</h2><@postal sheet.shippedTo/></div></#if>
  </div>
  <#-- Long amounts leave no room for the item's name, which then gets its own row above them. -->
  <#assign wide = doc.lines?filter(line -> amount(line.total)?length gt 10 || amount(line.unitPrice!"0")?length gt 10)?has_content>
  <#assign columns = ["Qty", "Unit price"] + discounted?then(["Discount"], []) + ["Net", "Rate", "Tax", "Total"]>
  <table class="stacked<#if wide> wide</#if>">
    <thead><tr><#if !wide><th>Item</th></#if><#list columns as column><th class="number">${column}</th></#list></tr></thead>
    <#list doc.lines as line>
      <tbody>
        <tr>
          <td class="prose"<#if wide> colspan="${columns?size}"</#if>><bdi>${line.title}</bdi><#if line.sku?? && line.sku != line.title><small class="quiet">${line.sku}</small></#if></td>
          <#if wide></tr><tr></#if>
          <@cell "Qty"><#if line.quantity != 0>${line.quantity}</#if></@cell>
          <@cell "Unit price"><#if line.unitPrice??>${amount(line.unitPrice)}</#if></@cell>
          <#if discounted><@cell "Discount"><#if (line.discount!"0")?number != 0>${amount(line.discount)}</#if></@cell></#if>
          <@cell "Net">${amount(line.net)}</@cell>
          <@cell "Rate"><#list line.taxes?filter(tax -> tax.rate??) as tax><div>${percent(tax.rate)}</div></#list><#list [line.taxClass!, line.taxTreatment!]?filter(name -> marks?seq_contains(name))[0..*1] as name>(${marks?seq_index_of(name) + 1})</#list></@cell>
          <@cell "Tax">${amount(line.tax)}</@cell>
          <@cell "Total">${amount(line.total)}</@cell>
        </tr>
      </tbody>
    </#list>
  </table>
  <dl class="totals">
    <dt>Net</dt><dd>${amount(doc.net)}</dd>
    <#list doc.taxes as tax><dt><bdi>${tax.title}</bdi><#if tax.rate??> ${percent(tax.rate)}</#if> on ${amount(tax.net)}</dt><dd>${amount(tax.amount)}</dd></#list>
    <#if doc.taxes?size != 1><dt>Tax</dt><dd>${amount(doc.tax)}</dd></#if>
    <dt class="sum">Total<#if doc.kind != "invoice"> credited</#if></dt><dd class="sum">${doc.currency} ${amount(doc.total)}</dd>
    <#if doc.kind == "invoice" && sheet.payable?number != doc.total?number>
      <#if (doc.prepaid!"0")?number != 0><dt>Paid by ${doc.date}</dt><dd>${amount(doc.prepaid)}</dd></#if>
      <#if doc.credited??><dt>Taken off by credit notes</dt><dd>${amount(doc.credited)}</dd></#if>
      <dt>Left to pay</dt><dd>${amount(sheet.payable)}</dd>
    </#if>
  </dl>
  <#if doc.currency != doc.shopCurrency>
    <p class="quiet converted">${doc.shopCurrency} ${amount(doc.shopTotal)}, of which ${amount(doc.shopTax)} is tax, at ${doc.shopCurrency} ${doc.exchangeRate?number?string["0.00######"]} to the ${doc.currency}</p>
  </#if>
  <#list sheet.reasons><div class="remark"><#items as reason><div>(${reason?counter}) ${reason.wording}.</div></#items></div></#list>
  <#if (doc.seller.iban)?? && doc.kind == "invoice" && sheet.payable?number gt 0><div class="remark"><p>Please pay to IBAN ${doc.seller.iban?replace("(.{4})(?!$)", "$1 ", "r")}, quoting ${doc.number}.</p></div></#if>
  <#if doc.details.note??><div class="remark"><h2>Note</h2><p dir="auto">${doc.details.note}</p></div></#if>
  <#if (doc.seller.footer)??><div class="remark imprint"><p dir="auto">${doc.seller.footer}</p></div></#if>
</article>
