<@page "Documents" "documents">
  <div class="title"><h1>Documents</h1><@filters "Kind", ["invoice", "credit_note"]/></div>
  <section class="card">
    <h2><#if latest>The latest <span class="quiet">newest first</span><#else>Of those days <span class="quiet">in the order of issue</span></#if></h2>
    <@table list.items, ["Number", "~Date", "Order", "~>Net", "~>Tax", ">Total"], (list.next??)?then("None of those looked at so far fits. Go on to the next page.", nothing("No document fits.")); document>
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
