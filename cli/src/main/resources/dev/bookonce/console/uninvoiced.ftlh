<@page "Uninvoiced orders" "uninvoiced">
  <div class="title">
    <div>
      <h1>Uninvoiced orders</h1>
      <p class="quiet">Money has been taken or goods have been shipped, and there is no invoice yet.</p>
    </div>
  </div>
  <@orderTabs "uninvoiced"/>
  <#list list.items as order>
    <section class="card hold">
      <h2><@orderLink order.orderId order.name!/> <span class="quiet">since <@time order.since/></span></h2>
      <p class="quiet">${order.nextStep}</p>
    </section>
  <#else>
    <p class="card empty">${nothing("No order is uninvoiced.")}</p>
  </#list>
  <@nextPage list/>
</@page>
