<@page "Connection" "check">
  <div class="title"><div><h1>The connection to ${platformName(shop.platform)}</h1><p class="quiet">As it was tried just now.</p></div></div>
  <section class="card">
    <@table report.checks, ["Check", "Result", "Finding"] "" true; check>
      <td>${check.name}</td>
      <td><@badge check.ok?then("booked", "fault") check.ok?then("passed", "failed")/></td>
      <td class="prose">${check.finding} <#if check.fix??><b>${check.fix}</b></#if></td>
    </@table>
  </section>
</@page>
