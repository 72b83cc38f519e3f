<@page "Audit" "audit">
  <div class="title">
    <div>
      <h1>Audit</h1>
      <p class="quiet">Each night, what changed is added up afresh and held against Shopify. A fault stays listed until it is put right.</p>
    </div>
    <@form link("audit")><button>Audit now</button></@form>
  </div>
  <#if audits.underWay??>
    <p class="notice" role="status">An audit is under way, and has checked ${counted(audits.underWay.orders, "order")}. Reload to see its report.</p>
  </#if>
  <#list audits.items as report>
    <section class="card scrolls">
      <div class="title">
        <h2><@time report.startedAt/> <span class="quiet">${counted(report.orders, "order")} checked</span></h2>
        <span>
          <#if report.faults != 0><span class="badge fault">${counted(report.faults, "fault")}</span></#if>
          <#if report.unchecked != 0><span class="badge fault">${report.unchecked} could not be checked</span></#if>
          <#if report.faults == 0 && report.unchecked == 0><span class="badge booked">no faults</span></#if>
          <#if report.deferred != 0><span class="badge">${report.deferred} left to the next audit</span></#if>
        </span>
      </div>
      <#list report.findings>
        <table>
          <thead><tr><th>Finding</th><th>Order</th><th>Cause</th></tr></thead>
          <tbody>
            <#items as finding>
              <tr>
                <td><span class="badge<#if finding.kind != "note" && finding.kind != "deferred"> fault</#if>">${words(finding.kind)}</span></td>
                <td><#if finding.orderId??><@orderLink finding.orderId finding.orderName!/></#if></td>
                <td class="prose">${finding.cause}</td>
              </tr>
            </#items>
          </tbody>
        </table>
      </#list>
      <#if report.unlisted != 0><p class="quiet">And ${report.unlisted} more.</p></#if>
    </section>
  <#else>
    <p class="card empty">No audit has finished yet.</p>
  </#list>
</@page>
