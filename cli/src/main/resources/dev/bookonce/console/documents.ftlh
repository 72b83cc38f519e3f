<@page "Documents" "documents">
  <div class="title"><h1>Documents</h1><@filters "Kind", ["invoice", "credit_note"]/></div>
  <section class="card">
    <h2><#if !(filter.from + filter.to)?has_content>The latest <span class="quiet">newest first; choose days for earlier ones</span><#else>Of those days <span class="quiet">in the order of issue</span></#if></h2>
    <@table list.items, ["Number", "~Date", "Order", "~>Net", "~>Tax", ">Total"], nothing((filter.from + filter.to + filter.only)?has_content?then("No document fits.", "None has been issued yet.")); document>
      <td><@documentLink document.number/></td>
      <td class="spare">${document.date}</td>
      <td class="name"><@orderLink document.orderId document.orderName/></td>
      <td class="number spare">${amount(document.net)}</td>
      <td class="number spare">${amount(document.tax)}</td>
      <td class="number">${money(document.currency, document.total)}</td>
    </@table>
  </section>
  <@nextPage list/>
</@page>
