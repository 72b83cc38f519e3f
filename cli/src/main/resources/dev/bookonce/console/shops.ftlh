<@page "Shops">
  <div class="title"><h1>Shops</h1></div>
  <#list list.items>
    <section class="card scrolls">
      <table>
        <thead><tr><th>Shop</th><th>State</th><th class="number">Deliveries, 24 h</th><th class="number">Duplicates</th><th class="number">Waiting</th><th class="number">Held</th></tr></thead>
        <tbody>
          <#items as one>
            <tr>
              <td><a href="/shops/${one.domain?url}">${one.domain}</a></td>
              <td><@badge one.removed?then("removed", one.connection.state)/></td>
              <td class="number">${one.deliveries.accepted}</td>
              <td class="number">${percent(one.deliveries.duplicateRate)}</td>
              <td class="number">${one.waiting}</td>
              <td class="number">${one.held}</td>
            </tr>
          </#items>
        </tbody>
      </table>
    </section>
  <#else>
    <p class="card empty">No shop is connected. Add one with <code>bookonce shop add FILE</code>.</p>
  </#list>
  <@nextPage list/>
</@page>
