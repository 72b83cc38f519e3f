<@page "Search">
  <div class="title"><h1>Orders that fit “${query}”</h1></div>
  <#list orders>
    <section class="card scrolls">
      <table>
        <thead><tr><th>Order</th><th>Id</th><th>Status</th><th class="number">Booked</th></tr></thead>
        <tbody>
          <#items as order>
            <tr>
              <td><@orderLink order.id order.name!/></td>
              <td>${order.id}</td>
              <td><@badge order.status/></td>
              <td class="number">${order.currency!} ${order.bookedTotal}</td>
            </tr>
          </#items>
        </tbody>
      </table>
    </section>
  <#else>
    <p class="card empty">None does. Search by a whole id, name or document number. If Shopify has the order, <code>bookonce retry ID</code> fetches it.</p>
  </#list>
</@page>
