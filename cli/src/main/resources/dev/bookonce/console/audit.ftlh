<@page "Audit" "audit">
  <div class="title">
    <div>
      <h1>Audit</h1>
      <p class="quiet">Each night, what changed is added up afresh and held against ${platformName(shop.platform)}. A fault stays listed until it is put right.</p>
    </div>
    <@post link("audit")><button>Audit now</button></@post>
  </div>
  <#if audits.underWay??>
    <p class="notice" role="status">
      An audit was asked for at <@time audits.underWay.startedAt/>, and has checked ${counted(audits.underWay.orders, "order")}.
      ${delay}
    </p>
  </#if>
  <#list audits.items as report>
    <section class="card">
      <div class="title">
        <h2><@time report.startedAt/> <span class="quiet">${counted(report.orders, "order")} checked</span></h2>
        <span>
          <#if report.faults != 0><span class="badge fault">${counted(report.faults, "fault")}</span></#if>
          <#if report.unchecked != 0><span class="badge fault">${report.unchecked} could not be checked</span></#if>
          <#if report.faults == 0 && report.unchecked == 0><span class="badge booked">no faults</span></#if>
          <#if report.deferred != 0><span class="badge">${report.deferred} left to the next audit</span></#if>
        </span>
      </div>
      <#if report.findings?has_content>
        <@table report.findings, ["Finding", "Order", "Cause"] "" true; finding>
          <td><span class="badge<#if finding.kind != "note" && finding.kind != "deferred"> fault</#if>">${words(finding.kind)}</span></td>
          <td class="name"><#if finding.orderId??><@orderLink finding.orderId finding.orderName!/></#if></td>
          <td class="prose">${finding.cause}</td>
        </@table>
      </#if>
      <#if report.unlisted != 0><p class="quiet">And ${report.unlisted} more.</p></#if>
    </section>
  <#else>
    <p class="card empty">No audit has finished yet.</p>
  </#list>
</@page>
