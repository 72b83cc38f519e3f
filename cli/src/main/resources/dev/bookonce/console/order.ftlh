<#assign name = "Order " + (order.name!order.id)>
<@page name>
  <div class="title">
    <div>
      <h1>${name} <@badge order.status/></h1>
      <p class="quiet">Id ${order.id}<#if order.nextRead??> · next read at <@time order.nextRead/></#if><#if order.erased> · personal data erased</#if></p>
    </div>
    <@form link("orders", order.id, "retry")><button>Read from Shopify again</button></@form>
  </div>

  <#if order.holds?has_content>
    <section class="card hold"><@holdsOf order.id order.holds/></section>
  <#elseif order.reason??>
    <p class="card">${order.reason}</p>
  </#if>
  <#list order.findings><ul class="concerns"><#items as finding><li>${finding}</li></#items></ul></#list>

  <#if order.currency??>
    <#assign difference = order.bookedTotal?number - order.shopifyTotal?number>
    <dl class="figures">
      <div class="card"><dt>Shopify’s total</dt><dd>${order.currency} ${order.shopifyTotal}<small>when it was last read</small></dd></div>
      <div class="card"><dt>Booked total</dt><dd>${order.currency} ${order.bookedTotal}<small><#if difference == 0>invoices less credit notes<#else><span<#if order.status == "held"> class="differs"</#if>>${difference?abs?string["0.00#"]} ${(difference lt 0)?then("below", "above")} Shopify’s</span></#if></small></dd></div>
      <div class="card double">
        <dt>Documents</dt>
        <#list order.documents as document>
          <dd class="row">
            <span><@documentLink document.number/><#if document.replacedBy??> <span class="quiet">replaced</span></#if></span>
            <span class="number"><#if document.kind != "invoice">−</#if>${document.total}</span>
          </dd>
        <#else>
          <dd class="row quiet">None has been issued.</dd>
        </#list>
      </div>
    </dl>
  </#if>

  <section class="card">
    <h2>Timeline <span class="quiet">UTC</span></h2>
    <ol class="timeline">
      <#list lines as line>
        <li data-kind="${line.kind}">
          <time><#if line?is_first || lines[line?index - 1].time != line.time>${line.time}</#if></time>
          <span class="kind">${line.kind}</span>
          <span>
            <b><#if line.document??><@documentLink line.document/><#else>${line.what}</#if></b>
            <span class="quiet">${line.detail}</span>
            <#if line.delivery??><a class="aside" href="${link("orders", order.id, "deliveries", line.delivery)}">raw body</a></#if>
            <#list line.links as record><a class="aside" href="${record.url}" rel="noreferrer">${record.name}</a></#list>
          </span>
        </li>
      </#list>
    </ol>
  </section>
</@page>
