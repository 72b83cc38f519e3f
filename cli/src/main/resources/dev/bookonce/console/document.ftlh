<#assign title = words(doc.kind)?cap_first shipping = doc.details.shippingAddress!{}>

<#-- A form that was refused is shown again as it was typed. -->
<#function shown of name stored><#return (typed.form! == of && form[name]! != form["was." + name]!)?then(form[name]!, stored)></#function>
<#macro error of name=""><#if typed.form! == of && typed.error?? && typed.field == name><span class="error" role="alert">${typed.error}</span></#if></#macro>

<#-- What the page showed goes back with each field, so that only a change is saved. After a refusal it is what is stored now. -->
<#macro field of name label value>
  <label>${label}<input name="${name}" value="${shown(of, name, value)}" maxlength="5000" autocomplete="off"><@error of name/></label>
  <input type="hidden" name="was.${name}" value="${value}">
</#macro>

<#macro addressFields of prefix to>
  <#list addressLabels as key, label><@field of prefix + key label to[key]!/></#list>
</#macro>

<@page section="documents" title=title + " " + doc.number styles=link("documents", doc.number, "margins.css")>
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
        <@post link("documents", doc.number, "details") "details">
          <@error "details"/>
          <@field "details" "reference" "Reference" doc.details.reference!/>
          <@field "details" "email" "Email" doc.details.email!/>
          <#-- A browser drops one line break after this tag, which must not be the note's own. -->
          <label>Note<textarea name="note" rows="3" maxlength="5000">${"\n"}${shown("details", "note", doc.details.note!)}</textarea><@error "details" "note"/></label>
          <input type="hidden" name="was.note" value="${doc.details.note!}">
          <details<#if typed.form! == "details"> open</#if>><summary>Shipping address</summary><@addressFields "details" "shippingAddress." shipping/></details>
          <button class="primary">Save details</button>
        </@post>
      </section>
      <#if doc.kind == "invoice" && !doc.replacedBy?? && !doc.corrects??>
        <section class="card">
          <details class="buyer"<#if typed.form! == "buyer"> open</#if>>
            <summary>Correct the buyer</summary>
            <p class="quiet">An issued document never changes. This reverses every invoice and credit note of the order, and issues each again to this buyer, with the seller that the settings name today.</p>
            <@post link("documents", doc.number, "buyer") "buyer">
              <@error "buyer"/>
              <@addressFields "buyer" "" doc.buyer/>
              <@field "buyer" "taxId" "Tax id" doc.buyer.taxId!/>
              <button>See what is reissued</button>
            </@post>
          </details>
        </section>
      </#if>
    </aside>
  </div>
</@page>
