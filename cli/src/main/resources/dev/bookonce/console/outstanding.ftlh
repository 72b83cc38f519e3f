<@page status?cap_first + " orders" status>
  <div class="title">
    <div>
      <h1>${status?cap_first} orders</h1>
      <p class="quiet"><#if status == "held">Each needs a person. A hold also clears by itself when its cause goes.<#else>Each is read again unprompted.</#if></p>
    </div>
    <#if list.items?has_content><@post link(status, "retry")><button>Retry all</button></@post></#if>
  </div>
  <@orderTabs status/>
  <#list list.items as order>
    <section class="card hold">
      <div class="title">
        <h2><@orderLink order.orderId order.name!/> <span class="quiet">since <@time order.since/></span></h2>
        <@post link("orders", order.orderId, "retry")><button>Retry</button></@post>
      </div>
      <#if status == "held">
        <@holdsOf order.orderId order.holds/>
      <#else>
        <p>${order.reason!}</p>
        <p class="quiet">The next read is at <@time order.due/>.</p>
      </#if>
    </section>
  <#else>
    <p class="card empty">${nothing("No order is " + status + ".")}</p>
  </#list>
  <@nextPage list/>
</@page>
