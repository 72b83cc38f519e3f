<@page "Search">
  <div class="title"><h1>What fits “${sought}”</h1></div>
  <#if found?has_content>
    <section class="card">
      <@table found, ["Found", "Shop", "Date", "Status", ">Amount"] "" true; one>
        <td class="name"><a href="${one.page}"><#if one.order??>Order ${one.order.name!one.order.id}<#else>Payout ${one.payout.id}</#if></a></td>
        <td class="name">${one.shop}</td>
        <#if one.order??>
          <td>${one.order.placedOn!}</td><td><@orderBadge one.order/></td><td class="number">${money(one.order.currency!, one.order.bookedTotal)}</td>
        <#else>
          <td>${one.payout.date}</td><td><@payoutBadge one.payout/></td><td class="number">${money(one.payout.currency, one.payout.amount)}</td>
        </#if>
      </@table>
    </section>
  <#else>
    <p class="card empty">None does. Search by an order's name, id or address in the shop's admin, a document's number, a PO number, or a payout's id or bank reference. If the shop has the order, <code>${fetchCommand}</code> fetches it.</p>
  </#if>
  <#if !allSearched><p class="quiet">Only the first hundred shops were searched, and the one that you came from.</p></#if>
</@page>
