<#-- Each day has a bar of sales, and beside it one of refunds with the fees on top. -->
<#macro salesChart chart>
  <#local slot = 100 / chart.days?size scale = 160 / chart.ceiling>
  <div class="title">
    <h2>Sales, refunds and fees <span class="quiet">${chart.currency} a day, without tax</span></h2>
    <ul class="legend"><#list ["sales", "refunds", "fees"] as part><li class="${part}">${part} <b>${amount(chart.total[part])}</b></li></#list></ul>
  </div>
  <svg class="chart" height="194" role="img" aria-label="Sales, refunds and fees for each day of the month">
    <#list 0..4 as step>
      <line class="rule" x2="100%" y1="${170 - 40 * step}" y2="${170 - 40 * step}"/>
      <text x="-8" y="${174 - 40 * step}" text-anchor="end">${short(chart.ceiling * step / 4)}</text>
    </#list>
    <#list chart.days as day>
      <#list [["sales", 0.1, 0], ["refunds", 0.52, 0], ["fees", 0.52, day.refunds?number]] as bar>
        <#local height = day[bar[0]]?number * scale>
        <#if height gt 0>
          <rect class="${bar[0]}" x="${((day?index + bar[1]) * slot)?string["0.###"]}%" width="${(0.38 * slot)?string["0.###"]}%" y="${170 - height - bar[2] * scale}" height="${height}"><title>Day ${day?counter}: ${bar[0]} of ${amount(day[bar[0]])}</title></rect>
        </#if>
      </#list>
      <#if day?index % 5 == 0><text x="${((day?index + 0.5) * slot)?string["0.###"]}%" y="188" text-anchor="middle">${day?counter}</text></#if>
    </#list>
  </svg>
</#macro>

<#function short number>
  <#list [[1000000000, "bn"], [1000000, "m"], [10000, "k"]] as unit>
    <#if number gte unit[0]><#return (number / (unit[1] == "k")?then(1000, unit[0]))?string["0.##"] + unit[1]></#if>
  </#list>
  <#return number?string[",##0"]>
</#function>
