<#assign outstanding = payout.status == "waiting" || payout.status == "held">
<@page "Payout " + payout.id "payouts">
  <div class="title">
    <div>
      <h1>${money(payout.currency, payout.amount)} on ${payout.date} <@payoutBadge payout/></h1>
      <p class="quiet">Payout ${payout.id}<#if payout.reference??> · bank reference ${payout.reference}</#if><#if ((payout.booked.date)!payout.date) != payout.date> · booked on ${payout.booked.date}, since its own day was closed</#if></p>
    </div>
    <@post link("payouts", payout.id, "retry")><button>Read from Shopify again</button></@post>
  </div>
  <#if payout.failure??>
    <p class="card">
      It was found to have failed on ${payout.failure.seenOn}. ${payout.failure.why}
      <#list payout.failure.paidAgainIn>Its money was paid again in payout <#items as id><@payoutLink id/><#sep> and </#items>.</#list>
    </p>
  </#if>
  <#if payout.reason?? || outstanding>
    <section class="card hold">
      <p>${payout.reason!}</p>
      <#if outstanding>
        <@post action=link("payouts", payout.id, "dismiss") class="resolve" summary="Dismiss it">
          <p class="quiet">It will never be booked here, and that cannot be undone. You book it in the ERP by hand, and its payments stay in the clearing account.</p>
          <@reasonField/>
          <button class="primary">Dismiss the payout</button>
        </@post>
      </#if>
    </section>
  </#if>
  <#if payout.unmatched != 0>
    <section class="card">
      <h2>Unmatched <span class="quiet">${counted(payout.unmatched, "transaction")} had no payment in the books when this was booked</span></h2>
      <@table payout.firstUnmatched, ["Date", "Order", "~Transaction", ">Amount"]; item>
        <td>${item.date}</td>
        <td class="name"><#if item.orderId??><@orderLink item.orderId item.orderName!/></#if></td>
        <td class="spare">${item.transactionId!}</td>
        <@amounts item.amount/>
      </@table>
      <p class="quiet">The month's page lists those that are still not booked.</p>
    </section>
  </#if>
  <section class="card">
    <h2>Transactions <span class="quiet">in ${payout.currency}</span></h2>
    <@table list.items, ["Date", "Transaction", "Order", ">Amount", ">Fee", ">Net"] nothing("None is recorded.") true; each>
      <td><@dated each/></td>
      <td class="name"><#if each.failedPayoutId??>paid again, from payout <@payoutLink each.failedPayoutId/><#else>${each.inWords}</#if></td>
      <td class="name"><#if each.orderId??><@orderLink each.orderId each.orderName!/></#if></td>
      <@amounts each.amount each.fee each.net/>
    </@table>
  </section>
  <@nextPage list/>
  <#if payout.booked??>
    <section class="card">
      <h2>As booked <span class="quiet">by day and kind, in ${payout.currency}</span></h2>
      <@table payout.booked.lines, ["Date", "Kind", ">Count", "~>Exchange difference, " + payout.booked.shopCurrency, ">Amount"] "It has none."; line>
        <td><@dated line/></td>
        <td class="prose"><#if line.failedPayoutId??>money of failed payout <@payoutLink line.failedPayoutId/><#else>${(line.kind == "dispute")?then("chargeback", line.kind)} <span class="quiet">${words(line.name!)?lower_case}</span></#if></td>
        <td class="number">${line.count?string[",##0"]}</td>
        <td class="number spare"><#if line.fxDifference?number != 0>${amount(line.fxDifference)}</#if></td>
        <@amounts line.amount/>
      </@table>
    </section>
  </#if>
</@page>
