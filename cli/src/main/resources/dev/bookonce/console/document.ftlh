<#assign title = words(doc.kind)?cap_first shipping = doc.details.shippingAddress!{}>

<#macro address to>
  <#list [to.name!, to.company!, to.address1!, to.address2!, [to.zip!, to.city!]?join(" ")?trim, to.province!, to.country!]?filter(line -> line?has_content) as line>
    <div>${line}</div>
  <#else>
    <div class="quiet">Not given</div>
  </#list>
</#macro>

<#-- What the page showed goes back with each field, so that only a change is saved. -->
<#macro field name label value>
  <label>${label}<input name="${name}" value="${value}" maxlength="5000" autocomplete="off"></label>
  <input type="hidden" name="was.${name}" value="${value}">
</#macro>

<#macro addressFields prefix to>
  <#list {"name": "Name", "company": "Company", "address1": "Address", "address2": "Address, line 2", "zip": "Postcode", "city": "City", "province": "Province", "country": "Country"} as key, label>
    <@field prefix + key label to[key]!/>
  </#list>
</#macro>

<@page title + " " + doc.number>
  <div class="document">
    <article class="card sheet">
      <#if doc.replacedBy??><p class="void">This ${title?lower_case} has been reversed in full, and replaced by <@documentLink doc.replacedBy/>.</p></#if>
      <header>
        <div><h1>${title}</h1><p class="quiet">${shop.domain}</p></div>
        <dl>
          <dt>Number</dt><dd>${doc.number}</dd>
          <dt>Date</dt><dd>${doc.date}</dd>
          <dt>Order</dt><dd><@orderLink doc.orderId doc.orderName!/></dd>
          <#if doc.details.reference??><dt>Reference</dt><dd>${doc.details.reference}</dd></#if>
          <#list doc.corrects![]><dt>Corrects</dt><dd><#items as number><@documentLink number/><#sep>, </#items></dd></#list>
          <#if doc.replaces??><dt>Replaces</dt><dd><@documentLink doc.replaces/></dd></#if>
        </dl>
      </header>
      <div class="parties">
        <div>
          <h2>Billed to</h2>
          <@address doc.buyer/>
          <#if doc.buyer.taxId??><div>Tax id ${doc.buyer.taxId}</div></#if>
          <div>${doc.details.email!}</div>
        </div>
        <#if shipping?has_content><div><h2>Shipped to</h2><@address shipping/></div></#if>
      </div>
      <table>
        <thead><tr><th>Item</th><th class="number">Qty</th><th class="number">Net</th><th class="number spare">Rate</th><th class="number">Tax</th><th class="number">Total</th></tr></thead>
        <tbody>
          <#list doc.lines as line>
            <tr>
              <td class="prose">${line.title}<#if line.sku??> <small class="quiet">${line.sku}</small></#if></td>
              <td class="number"><#if line.quantity != 0>${line.quantity}</#if></td>
              <td class="number">${line.net}</td>
              <td class="number spare"><#list (line.taxes![])?filter(tax -> tax.rate??) as tax><div>${percent(tax.rate)}</div></#list></td>
              <td class="number">${line.tax}</td>
              <td class="number">${line.total}</td>
            </tr>
          </#list>
        </tbody>
      </table>
      <dl class="totals">
        <dt>Net</dt><dd>${doc.net}</dd>
        <#list doc.taxes as tax><dt>${tax.title}<#if tax.rate??> ${percent(tax.rate)}</#if> on ${tax.net}</dt><dd>${tax.amount}</dd></#list>
        <#if doc.taxes?size != 1><dt>Tax</dt><dd>${doc.tax}</dd></#if>
        <dt class="sum">Total<#if doc.kind != "invoice"> credited</#if></dt><dd class="sum">${doc.currency} ${doc.total}</dd>
      </dl>
      <#if doc.currency != doc.shopCurrency>
        <p class="quiet converted">${doc.shopCurrency} ${doc.shopTotal}, of which ${doc.shopTax} is tax, at ${doc.shopCurrency} ${doc.exchangeRate?number?string["0.00######"]} to the ${doc.currency}</p>
      </#if>
      <#if doc.details.note??><div class="remark"><h2>Note</h2><p>${doc.details.note}</p></div></#if>
    </article>

    <aside>
      <section class="card">
        <h2>Details</h2>
        <p class="quiet">A detail that you change here stops following Shopify. The others go on following it.</p>
        <@form link("documents", doc.number, "details") "details">
          <@field "reference" "Reference" doc.details.reference!/>
          <@field "email" "Email" doc.details.email!/>
          <#-- A browser drops one line break after this tag, which must not be the note's own. -->
          <label>Note<textarea name="note" rows="3" maxlength="5000">${"\n"}${doc.details.note!}</textarea></label>
          <input type="hidden" name="was.note" value="${doc.details.note!}">
          <details><summary>Shipping address</summary><@addressFields "shippingAddress." shipping/></details>
          <button class="primary">Save details</button>
        </@form>
      </section>
      <#if doc.kind == "invoice" && !doc.replacedBy?? && !doc.corrects??>
        <section class="card">
          <details class="buyer">
            <summary>Correct the buyer</summary>
            <p class="quiet">An issued document never changes. This reverses every invoice and credit note of the order, and issues each again to the new buyer.</p>
            <@form link("documents", doc.number, "buyer") "buyer">
              <@addressFields "" doc.buyer/>
              <@field "taxId" "Tax id" doc.buyer.taxId!/>
              <button>Credit and reissue</button>
            </@form>
          </details>
        </section>
      </#if>
      <p class="quiet">Printing this page gives the ${words(doc.kind)} alone.</p>
    </aside>
  </div>
</@page>
