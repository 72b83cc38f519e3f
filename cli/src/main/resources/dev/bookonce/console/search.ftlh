<@page "Search">
  <div class="title"><h1>Orders that fit “${sought}”</h1></div>
  <#if found?has_content>
    <section class="card">
      <@table found, ["Order", "Shop", "~Placed", "Status", "~>Booked"]; one>
        <td class="name"><a href="/shops/${one.shop?url}/orders/${one.order.id}">${one.order.name!one.order.id}</a></td>
        <td class="name">${one.shop}</td>
        <td class="spare">${one.order.placedOn!}</td>
        <td><@orderBadge one.order/></td>
        <td class="number spare">${money(one.order.currency!, one.order.bookedTotal)}</td>
      </@table>
    </section>
  <#else>
    <p class="card empty">None does. Search by an order's name, id or address in Shopify, a document's number, or a PO number. If Shopify has the order, <code>${fetchCommand}</code> fetches it.</p>
  </#if>
  <#if !allSearched><p class="quiet">Only the first hundred shops were searched, and the one that you came from.</p></#if>
</@page>
