<#assign title = words(doc.kind)?cap_first buyer = {} details = {"reference": doc.details.reference!, "email": doc.details.email!, "note": doc.details.note!}>
<#list addressLabels?keys as key><#assign details += {"shippingAddress." + key: (doc.details.shippingAddress[key])!}></#list>
<#list buyerLabels?keys as key><#assign buyer += {key: doc.buyer[key]!}></#list>

<@page section="documents" title=title + " " + doc.number styles=link("documents", doc.number, "margins.css")>
  <div class="document">
    <#include "sheet.ftlh">

    <aside>
      <section class="card">
        <h2>Send it</h2>
        <p class="quiet">Printing this page gives the ${words(doc.kind)} alone.</p>
        <#if !(doc.seller.taxId)?? && !eInvoices[0].refusal?contains("seller.taxId")><p class="quiet">It was issued without the seller's tax id, which most countries require. Set <code>seller.taxId</code> in the shop's settings.</p></#if>
        <#list eInvoices as offer>
          <#if !offer.refusal?has_content>
            <p><a class="button" href="${link("documents", doc.number, "ubl")}<#if !offer?is_first>?profile=${offer.profile}</#if>">Download the e-invoice (${offer.title})</a></p>
          <#elseif offer?is_first>
            <p class="quiet no-e-invoice">${offer.refusal}</p>
          <#else>
            <details><summary>Why not for ${offer.title}</summary><p class="quiet">${offer.refusal}</p></details>
          </#if>
        </#list>
      </section>
      <section class="card">
        <h2>Details</h2>
        <p class="quiet">A detail that you change here stops following ${platformName(shop.platform)}. The others go on following it.</p>
        <@post link("documents", doc.number, "details") "details" was(details)>
          <@field "reference" "Reference" details.reference/>
          <@field "email" "Email" details.email/>
          <#-- A browser drops the first line break in a textarea, so one is added to protect the note's own. -->
          <label>Note<textarea name="note" rows="3" maxlength="5000">${"\n"}${shown("note", details.note)}</textarea><@remarks "note" details.note/></label>
          <details<#if addressLabels?keys?filter(key -> wasTyped("shippingAddress." + key))?has_content> open</#if>>
            <summary>Shipping address</summary>
            <#list addressLabels as key, label><@field "shippingAddress." + key label details["shippingAddress." + key]/></#list>
          </details>
          <button class="primary">Save details</button>
        </@post>
      </section>
      <#if doc.kind == "invoice" && !doc.replacedBy?? && !doc.corrects??>
        <section class="card">
          <@post action=link("documents", doc.number, "buyer") class="buyer" summary="Correct the buyer" state=was(buyer)>
            <p class="quiet">An issued document never changes. This reverses every invoice and credit note of the order, and issues each again to this buyer, with the seller that the settings name today.</p>
            <#list buyerLabels as key, label><@field key label buyer[key]/></#list>
            <button>See what is reissued</button>
          </@post>
        </section>
      </#if>
    </aside>
  </div>
</@page>
