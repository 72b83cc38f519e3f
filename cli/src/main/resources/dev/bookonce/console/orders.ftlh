<@page "Orders" "orders">
  <div class="title"><h1>Orders</h1><@filters "Status", ["booked", "waiting", "held", "skipped"]/></div>
  <@orderTabs "orders"/>
  <#if !complete><p class="notice">Some orders may be missing here until the shop's next job has listed them. The search box finds them.</p></#if>
  <section class="card">
    <@table list.items, ["Order", "~Placed", "Status", "~Documents", ">Booked"], nothing((filter.from + filter.to + filter.only)?has_content?then("No order fits.", "There is no order yet.")); order>
      <td class="name"><@orderLink order.id order.name!/></td>
      <td class="spare">${order.placedOn!}</td>
      <td><@orderBadge order/></td>
      <td class="spare prose"><#list order.documents as document><@documentLink document.number/><#sep>, <#else><#if (order.difference.kind)! == "not_due"><span class="quiet">not yet due</span></#if></#list></td>
      <td class="number">${money(order.currency!, order.bookedTotal)}</td>
    </@table>
  </section>
  <@nextPage list/>
</@page>
