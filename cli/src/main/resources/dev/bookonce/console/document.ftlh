<#assign title = words(doc.kind)?cap_first shipping = doc.details.shippingAddress!{}>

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

<@page title=title + " " + doc.number styles=link("documents", doc.number, "margins.css")>
  <div class="document">
    <#include "sheet.ftlh">

    <aside>
      <section class="card">
        <h2>Send it</h2>
        <p class="quiet">Printing this page gives the ${words(doc.kind)} alone.</p>
        <#if !(doc.seller.taxId)??><p class="quiet">It was issued without the seller's tax id, which most countries require. Set <code>seller.taxId</code> in the shop's settings.</p></#if>
        <p><a class="button" href="${link("documents", doc.number, "ubl")}">Download the e-invoice (UBL)</a></p>
      </section>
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
            <p class="quiet">An issued document never changes. This reverses every invoice and credit note of the order, and issues each again to this buyer, with the seller that the settings name today.</p>
            <@form link("documents", doc.number, "buyer") "buyer">
              <@addressFields "" doc.buyer/>
              <@field "taxId" "Tax id" doc.buyer.taxId!/>
              <button>Credit and reissue</button>
            </@form>
          </details>
        </section>
      </#if>
    </aside>
  </div>
</@page>
