openapi: 3.1.0
info:
  title: BookOnce
  version: "1"
  description: |
    On AWS every request is signed with SigV4 for `execute-api`. The local API takes no credentials.

    A list gives `items` and `next`. A page can be shorter than `limit`, or empty, and still have a next. Replies may gain
    fields. A request body may have at most 65,536 characters (a statement 2,097,152), and a key that is not known is refused by name.

    Every route that writes, except a purge, takes `Idempotency-Key`. For 24 hours a repeat gets the first status and body, with the header
    `Idempotent-Replayed: true`. Another request under the key gets 422, a repeat while the first is at work 409, and a
    repeat whose reply has been erased as personal data 410. A request that was refused or failed frees its key.

    Every path that begins `/v1/shops` is also served as `/v1/tenants/{tenant}/shops`, with the same operations, parameters and
    schemas. There a list has only that tenant's shops, any other shop gives 404, a PUT gives the shop that tenant, and the keys of
    `Idempotency-Key` are the tenant's own. `/v1/connections` is served there too. All other paths are the operator's. See fleet.md.
servers: [{url: "http://127.0.0.1:8788", description: bookonce local}]
security: [{iam: []}, {}]

paths:
  /v1/health:
    get:
      operationId: health
      summary: Answers once everything is ready
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Health"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops:
    get:
      operationId: listShops
      summary: "Every shop's status, removed ones too, at most 100 to a page"
      description: "With needsAttention or cause, only the shops that need a person are read."
      parameters: [{name: needsAttention, in: query, schema: {type: boolean, default: false}}, {name: cause, in: query, schema: {$ref: "#/components/schemas/Cause"}}, {$ref: "#/components/parameters/ofTenant"}, {$ref: "#/components/parameters/ofPlatform"}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Shops"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/-/list:
    get:
      operationId: listShopLines
      summary: "Every shop in brief, which is cheap and does not say whether it needs a person"
      parameters: [{name: q, in: query, schema: {type: string}, description: "A part of the domain, the address or the tenant"}, {$ref: "#/components/parameters/ofTenant"}, {$ref: "#/components/parameters/ofPlatform"}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ShopLines"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/-/attention:
    get:
      operationId: getAttention
      summary: "What needs a person across the shops, by cause"
      parameters: [{$ref: "#/components/parameters/ofTenant"}, {$ref: "#/components/parameters/ofPlatform"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Attention"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/-/concerns:
    get:
      operationId: getStackConcerns
      summary: "What needs a person and is no single shop's"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/StackConcerns"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/-/held:
    get:
      operationId: listAllHeld
      summary: "The held orders of every connected shop, at most 100 to a page"
      parameters: [{$ref: "#/components/parameters/ofTenant"}, {$ref: "#/components/parameters/ofPlatform"}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/HeldOrders"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/-/search:
    get:
      operationId: searchShops
      summary: "Finds orders and payouts in every shop, loosely"
      description: "A page ends with the shop that fills it, or after about five seconds. Unless next is null, the shops after that domain have not been searched."
      parameters: [{$ref: "#/components/parameters/q"}, {$ref: "#/components/parameters/ofTenant"}, {$ref: "#/components/parameters/ofPlatform"}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/SearchHits"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: getShop
      summary: How a shop stands
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Shop"}}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: putShop
      summary: "Adds a shop or replaces its settings, and subscribes it"
      description: 409 if they leave out a key that the shop has (null drops one), undo a rotation, or drop a destination that is behind.
      parameters: [{$ref: "#/components/parameters/force"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Settings"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Saved"}}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: removeShop
      summary: Forgets a shop's secrets and keeps its books
      description: 409 while a destination is behind, and while its personal data is being erased.
      parameters: [{$ref: "#/components/parameters/force"}, {$ref: "#/components/parameters/idempotencyKey"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Removed"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/purge:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: previewPurge
      summary: What a purge would delete, or how far it has come
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Purge"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: purgeShop
      summary: Deletes all that is stored of a removed shop, for good
      description: >-
        Send it again until it answers 200; after that the shop gives 404. 409 if the shop is connected, or if the bus is behind.
        It keeps no reply, and so ignores Idempotency-Key.
      parameters: [{$ref: "#/components/parameters/force"}]
      responses:
        "200": {description: Nothing is left, content: {application/json: {schema: {$ref: "#/components/schemas/Purge"}}}}
        "202": {description: Not finished, content: {application/json: {schema: {$ref: "#/components/schemas/Purge"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/settings:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: getSettings
      summary: A shop's settings, without its secrets
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Settings"}}}}
        default: {$ref: "#/components/responses/Error"}
    patch:
      operationId: patchSettings
      summary: Changes some settings, and keeps the rest
      description: A JSON merge patch of Settings. A destination may leave out its secret. 409 as for putShop.
      parameters: [{$ref: "#/components/parameters/force"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {type: object}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Saved"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/secrets:
    parameters: [{$ref: "#/components/parameters/domain"}]
    post:
      operationId: rotateSecrets
      summary: "Takes new credentials, and keeps the former webhook secrets good. A key that a self-hosted shop refuses gets a 409"
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Secrets"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Saved"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/secrets/old:
    parameters: [{$ref: "#/components/parameters/domain"}]
    delete:
      operationId: retireSecrets
      summary: Drops every webhook secret but the newest and the client secret
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Saved"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/connections:
    post:
      operationId: invite
      summary: Makes a link by which a merchant connects one shop, or reconnects it
      description: 409 for Shopify if there is no app. Under a tenant's path, the settings may have no adminUrl and no webhookUrl, and naming another's shop gives 404.
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Invitation"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/InvitationLink"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/defaults:
    get:
      operationId: getDefaults
      summary: What all shops share, without its secrets
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Defaults"}}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: putDefaults
      summary: Replaces the defaults. A secret that is left out is kept
      description: "409, unless forced, if that would strand a destination, cut shops off from their app, or rename a closed month's accounts."
      parameters: [{$ref: "#/components/parameters/force"}, {$ref: "#/components/parameters/dryRun"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Defaults"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/SavedDefaults"}}}}
        default: {$ref: "#/components/responses/Error"}
    patch:
      operationId: patchDefaults
      summary: Changes some defaults, and keeps the rest
      description: A JSON merge patch of Defaults. 409 as for putDefaults.
      parameters: [{$ref: "#/components/parameters/force"}, {$ref: "#/components/parameters/dryRun"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {type: object}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/SavedDefaults"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/defaults/secrets/old:
    delete:
      operationId: retireAppSecrets
      summary: Stops accepting webhooks that are signed with the shared app's former secrets
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/SavedDefaults"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/check:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: checkShop
      summary: "Tries the token, scopes, name, API version, subscriptions, an order and the last sweep"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Checks"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/deliveries:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: countDeliveries
      summary: "Deliveries by hour and outcome, newest first"
      parameters: [{$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Hours"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/feed:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: getFeed
      summary: "The entries after a position, oldest first, and empty at the end"
      description: "409 for a position beyond the feed's head."
      parameters: [{$ref: "#/components/parameters/afterSeq"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Feed"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/entries:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listEntries
      summary: "The entries dated in a period, in the order of the feed"
      description: The limit counts entries of every type, so a page can be empty and still have a next. 503 while the index of months is catching up with the feed.
      parameters: [{$ref: "#/components/parameters/from"}, {$ref: "#/components/parameters/to"}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}, {name: type, in: query, description: "Only entries of these types, such as invoice.issued,credit_note.issued", schema: {type: string}}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Entries"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/report:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: getReport
      summary: "Adds up a period, and checks each balance against its list"
      description: "A long period takes several requests. Until the report is done, the reply has only a next to ask with."
      parameters: [{$ref: "#/components/parameters/from"}, {$ref: "#/components/parameters/to"}, {$ref: "#/components/parameters/after"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ReportProgress"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/journal:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: getJournal
      summary: "A period's journal, in the order of booking"
      description: "The limit counts feed entries. A page can be empty and still have a next."
      parameters: [{$ref: "#/components/parameters/from"}, {$ref: "#/components/parameters/to"}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Journal"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/journal/pairs:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: getPairedJournal
      summary: "The same journal as pairs of accounts, with each sale's tax beside its revenue"
      description: "The limit counts feed entries. A page can be empty and still have a next."
      parameters: [{$ref: "#/components/parameters/from"}, {$ref: "#/components/parameters/to"}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/PairedJournal"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/sales:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: getSales
      summary: "What each entry of a period adds to its day's sales, refunds and payment fees, without tax"
      description: "Correcting a buyer is neither a sale nor a refund. In the order of booking. The limit counts feed entries, and a page can be empty and still have a next."
      parameters: [{$ref: "#/components/parameters/from"}, {$ref: "#/components/parameters/to"}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Sales"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/open-items:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listOpenItems
      summary: "All that is receivable or not yet paid out at the end of a day"
      description: "Pages are empty, with a next, until the items have been added up."
      parameters: [{$ref: "#/components/parameters/to"}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/OpenItems"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/periods:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: getPeriods
      summary: "How far the books are closed"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Periods"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: closePeriod
      summary: "Closes the books through a day"
      description: "409 if that day is not over. Without force, also if the period is unfinished, which it is until the shop has been looked at since its end; that refusal asks for the look. To close what is closed changes nothing."
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Closing"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Periods"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/periods/look:
    parameters: [{$ref: "#/components/parameters/domain"}]
    post:
      operationId: askForALook
      summary: "Starts the shop's job, which lists its orders and payouts"
      description: "Ask again every few seconds, until lookedThrough reaches the day that is to be closed, or lookProblem says why it cannot."
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      responses:
        "202": {description: Accepted, content: {application/json: {schema: {$ref: "#/components/schemas/Periods"}}}}
        default: {$ref: "#/components/responses/Error"}

  /v1/shops/{domain}/periods/reopen:
    parameters: [{$ref: "#/components/parameters/domain"}]
    post:
      operationId: reopenPeriod
      summary: "Reopens the days after closedThrough"
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Reopening"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Periods"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/payouts:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listPayouts
      summary: "The payouts of Shopify Payments, newest first"
      parameters: [{name: status, in: query, description: "Only those that wait or are held, oldest first", schema: {enum: [outstanding]}}, {name: q, in: query, description: "Only the one with this id or bank reference", schema: {type: string}}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Payouts"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/payouts/{id}:
    parameters: [{$ref: "#/components/parameters/domain"}, {name: id, in: path, required: true, description: The payout's, schema: {type: string}}]
    get:
      operationId: getPayout
      summary: "A payout, with its lines and whatever did not match"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/PayoutState"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/payouts/{id}/transactions:
    parameters: [{$ref: "#/components/parameters/domain"}, {name: id, in: path, required: true, description: The payout's, schema: {type: string}}]
    get:
      operationId: listTransactionsOfPayout
      summary: "A payout's transactions, each with its order and its fee"
      parameters: [{$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/PayoutTransactions"}}}}
        default: {$ref: "#/components/responses/Error"}

  /v1/shops/{domain}/orders/{id}/payout-transactions:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/id"}]
    get:
      operationId: listPayoutTransactionsOfOrder
      summary: "An order's payments, fees and chargebacks at Shopify Payments, each with its payout"
      parameters: [{$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/PayoutTransactions"}}}}
        default: {$ref: "#/components/responses/Error"}

  /v1/shops/{domain}/payout-transactions:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listPayoutTransactions
      summary: "The payouts' transactions that are booked in a period, whenever they were paid out"
      description: "A page can be empty and still have a next."
      parameters: [{$ref: "#/components/parameters/from"}, {$ref: "#/components/parameters/to"}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/PayoutTransactions"}}}}
        default: {$ref: "#/components/responses/Error"}

  /v1/shops/{domain}/payouts/{id}/retry:
    parameters: [{$ref: "#/components/parameters/domain"}, {name: id, in: path, required: true, description: The payout's, schema: {type: string}}]
    post:
      operationId: retryPayout
      summary: "Asks Shopify about a payout again, however old it is"
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      responses:
        "202": {description: Accepted, content: {application/json: {schema: {$ref: "#/components/schemas/PayoutState"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/payouts/{id}/dismiss:
    parameters: [{$ref: "#/components/parameters/domain"}, {name: id, in: path, required: true, description: The payout's, schema: {type: string}}]
    post:
      operationId: dismissPayout
      summary: "Leaves a payout that waits or is held to be booked by hand"
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/PayoutDismissal"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/PayoutState"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/statements:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listStatements
      summary: "How far each gateway's statements reach"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/GatewaysStatements"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: importStatement
      summary: "Books the rows of a gateway's statement, each once"
      description: "A request that is refused with 400 or 409 has booked nothing. After 503, send it again. See statements.md."
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/StatementImport"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/StatementResult"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/statement-rows:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listStatementRows
      summary: "The statements' rows that are booked in a period, or all that are left over"
      description: "Give from and to, status, or all three. A page can be empty and still have a next."
      parameters: [{name: status, in: query, schema: {enum: [left_over]}}, {name: from, in: query, schema: {type: string, format: date}}, {name: to, in: query, schema: {type: string, format: date}}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/StatementItems"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/orders/{id}/statement-rows:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/id"}]
    get:
      operationId: listStatementRowsOfOrder
      summary: "An order's payments, fees and chargebacks in the gateways' statements"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/StatementItems"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/uncleared-payments:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listUnclearedPayments
      summary: "The payments of a period whose gateway has statements, and that are in none"
      description: "A page can be empty and still have a next."
      parameters: [{$ref: "#/components/parameters/from"}, {$ref: "#/components/parameters/to"}, {$ref: "#/components/parameters/after"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/UnclearedPayments"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/stock:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: getStock
      summary: "Balances by SKU, 2,000 to a page unless asked, and at most 5,000"
      parameters: [{$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Stock"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/documents:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listDocuments
      summary: "The documents of some days, or the latest"
      description: "With from, to or both, in the order of issue; a page can be short and still have a next. Without them, one page of the newest. At most 100."
      parameters: [{name: from, in: query, schema: {type: string, format: date}}, {name: to, in: query, schema: {type: string, format: date}}, {name: kind, in: query, schema: {enum: [invoice, credit_note]}}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/DocumentLines"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/documents/{number}/rehearsal:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/number"}]
    post:
      operationId: rehearseEdit
      summary: "What an edit would reissue"
      description: "It refuses what the PATCH would, and changes nothing."
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/DocumentEdit"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/EditRehearsal"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/documents/{number}:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/number"}]
    get:
      operationId: getDocument
      summary: A document as it stands now
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Document"}}}}
        default: {$ref: "#/components/responses/Error"}
    patch:
      operationId: editDocument
      summary: "Edits its details, or reissues its order's documents to a corrected buyer"
      description: "Answers with the document that then stands. 409 if that part has been erased, the invoice replaced, or a detail changed from what `was` gives."
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/DocumentEdit"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Document"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/search:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: searchOrders
      summary: "Finds orders by id, name or document number"
      description: "With match=loosely, one page; failing those it also reads Order #1042, INV-1, an address in Shopify's admin, and a PO number."
      parameters: [{$ref: "#/components/parameters/q"}, {name: match, in: query, schema: {const: loosely}}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Orders"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/documents/{number}/ubl:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/number"}]
    get:
      operationId: getUbl
      summary: A document as an e-invoice, in UBL 2.1 to EN 16931
      description: "422, with the reason, for a document that the standard cannot express or that lacks what it or the profile requires."
      parameters: [{name: profile, in: query, schema: {enum: [ubl, xrechnung, peppol], default: ubl}}]
      responses:
        "200": {description: OK, content: {application/xml: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Error"}

  /v1/shops/{domain}/e-invoices:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listEInvoices
      summary: "A period's documents as e-invoices, each with its XML or the reason why it cannot be one"
      description: "In order of issue. The limit counts feed entries, and a page can be empty and still have a next."
      parameters: [{$ref: "#/components/parameters/from"}, {$ref: "#/components/parameters/to"}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}, {name: profile, in: query, schema: {enum: [ubl, xrechnung, peppol], default: ubl}}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/EInvoices"}}}}
        default: {$ref: "#/components/responses/Error"}

  /v1/shops/{domain}/orders:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listOrders
      summary: "The orders that are held, waiting or uninvoiced"
      parameters: [{$ref: "#/components/parameters/status"}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Outstanding"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/orders-placed:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listPlacedOrders
      summary: "The latest orders, or those placed on some days"
      description: "Newest first, or by id for held and waiting. At most 100. A page is empty and still has a next only if none of twenty pages' orders fits."
      parameters: [{name: from, in: query, schema: {type: string, format: date}}, {name: to, in: query, schema: {type: string, format: date}}, {name: status, in: query, schema: {$ref: "#/components/schemas/Status"}}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/OrderList"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/orders/{id}:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/id"}]
    get:
      operationId: getOrder
      summary: "How an order stands, or 404 if it was never seen"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Order"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/orders/{id}/timeline:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/id"}]
    get:
      operationId: getTimeline
      summary: "All that happened to an order, oldest first, at most 200 to a page"
      parameters: [{$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Timeline"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/orders/{id}/resolve:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/id"}]
    post:
      operationId: resolveOrder
      summary: "Settles one hold, with a recorded reason"
      description: "409 if that hold is gone, saying who settled it and how. 400 for an action that it does not offer."
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Resolution"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Order"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/orders/{id}/retry:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/id"}]
    post:
      operationId: retryOrder
      summary: "Reads an order from the shop, also one never seen"
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      responses:
        "202": {description: Enqueued, content: {application/json: {schema: {$ref: "#/components/schemas/Enqueued"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/retries:
    parameters: [{$ref: "#/components/parameters/domain"}]
    post:
      operationId: retryOrders
      summary: Reads again up to 200 of the held or waiting orders
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Retries"}}}}
      responses:
        "202": {description: Enqueued, content: {application/json: {schema: {$ref: "#/components/schemas/Enqueued"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/orders/{id}/deliveries/{key}/body:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/key"}]
    get:
      operationId: getDeliveryBody
      summary: "A webhook's bytes, or 410 once erased"
      responses:
        "200": {description: OK, content: {application/octet-stream: {}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/orders/{id}/deliveries/{key}/replay:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/key"}]
    post:
      operationId: replayDelivery
      summary: Reads the delivery's order afresh
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      responses:
        "202": {description: Enqueued, content: {application/json: {schema: {$ref: "#/components/schemas/Enqueued"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/orders/{id}/personal-data:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/id"}]
    get:
      operationId: getPersonalData
      summary: What is held of an order's customer
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/PersonalData"}}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: erasePersonalData
      summary: Erases an order's personal data for good, also once its shop has been removed
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      responses:
        "202": {description: Enqueued, content: {application/json: {schema: {$ref: "#/components/schemas/Enqueued"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/strays:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listStrays
      summary: "Signed deliveries that belong to no order, newest first"
      parameters: [{$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Strays"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/strays/{key}/body:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/key"}]
    get:
      operationId: getStrayBody
      summary: "A stray's bytes, or 410 once erased"
      responses:
        "200": {description: OK, content: {application/octet-stream: {}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/strays/{key}/replay:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/key"}]
    post:
      operationId: replayStray
      summary: "Routes a stray again, or 422 if it still leads to no order"
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Rerouting"}}}}
      responses:
        "202": {description: Enqueued, content: {application/json: {schema: {$ref: "#/components/schemas/Enqueued"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/backfill:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: getBackfill
      summary: The latest back-fill
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Backfill"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: startBackfill
      summary: "Starts a back-fill, or 409 while another is booking"
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/BackfillRequest"}}}}
      responses:
        "202": {description: Enqueued, content: {application/json: {schema: {$ref: "#/components/schemas/Backfill"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/audits:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listAudits
      summary: "Audit reports, newest first, at most 10 to a page"
      parameters: [{$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Audits"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: startAudit
      summary: "Starts an audit, unless one is under way"
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/AuditRequest"}}}}
      responses:
        "202": {description: Enqueued, content: {application/json: {schema: {$ref: "#/components/schemas/Audit"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/privacy-requests:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listPrivacyRequests
      summary: "Shopify's privacy requests, newest first"
      parameters: [{$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/PrivacyRequests"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/destinations:
    parameters: [{$ref: "#/components/parameters/domain"}]
    get:
      operationId: listDestinations
      summary: "The bus and each destination, on one page"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Destinations"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/destinations/{name}/check:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/name"}]
    get:
      operationId: checkDestination
      summary: "Tries an ERP's address, key, rights and mappings, and lists what BookOnce has created there"
      description: 409 if the destination is no ERP.
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Checks"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/destinations/{name}/rehearsal:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/name"}]
    get:
      operationId: rehearseDestination
      summary: "What its next 20 entries would create"
      description: 409 if the destination is no ERP.
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Rehearsal"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/destinations/{name}/resume:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/name"}]
    post:
      operationId: resumeDestination
      summary: Clears a stop or a back-off
      description: 409 if another entry is next, if the revision is out of date, and while the relay is sending to it.
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Resume"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Destination"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/destinations/{name}/skip:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/name"}]
    post:
      operationId: skipEntry
      summary: Passes over the next entry
      description: 409 if another entry is next and this one was not skipped, if the revision is out of date, and while the relay is sending to it.
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Skip"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Destination"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/shops/{domain}/destinations/{name}/rewind:
    parameters: [{$ref: "#/components/parameters/domain"}, {$ref: "#/components/parameters/name"}]
    post:
      operationId: rewindDestination
      summary: Sends again everything after a position
      description: 409 if the revision is out of date, and while the relay is sending to it.
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Rewind"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Destination"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/dead-letters:
    get:
      operationId: countDeadLetters
      summary: About how many messages BookOnce itself failed on
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/DeadLetters"}}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/dead-letters/redrive:
    post:
      operationId: redriveDeadLetters
      summary: "Moves them back to the queue, for up to 15 seconds"
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Redriven"}}}}
        default: {$ref: "#/components/responses/Error"}

components:
  securitySchemes:
    iam: {type: apiKey, in: header, name: Authorization, description: AWS Signature Version 4}
  responses:
    Error:
      description: 400 names the field. After any 4xx nothing has changed, and after a 5xx the request is safe to send again.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  parameters:
    domain: {name: domain, in: path, required: true, schema: {type: string}, description: "acme.myshopify.com or acme, or a domain such as shop.example"}
    id: {name: id, in: path, required: true, schema: {type: string}, description: The number in the shop's id for the order}
    number: {name: number, in: path, required: true, schema: {type: string}, description: Such as INV-000001}
    key: {name: key, in: path, required: true, schema: {type: string}, description: A delivery's key}
    name: {name: name, in: path, required: true, schema: {type: string}, description: A destination's name or eventbridge}
    after: {name: after, in: query, schema: {type: string}, description: The last page's next}
    ofTenant: {name: tenant, in: query, schema: {$ref: "#/components/schemas/Tenant"}}
    ofPlatform: {name: platform, in: query, schema: {$ref: "#/components/schemas/Platform"}}
    afterSeq: {name: after, in: query, schema: {type: integer, minimum: 0, default: 0}}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1}, description: "Unless the route says otherwise, 100 by default and at most 1,000"}
    from: {name: from, in: query, required: true, schema: {type: string, format: date}}
    to: {name: to, in: query, required: true, schema: {type: string, format: date}, description: Included}
    q: {name: q, in: query, required: true, schema: {type: string}}
    status: {name: status, in: query, required: true, schema: {enum: [held, waiting, uninvoiced]}}
    force: {name: force, in: query, schema: {type: boolean, default: false}, description: Do it even if a destination that goes is behind}
    dryRun: {name: dryRun, in: query, schema: {type: boolean, default: false}, description: "Say what it would do, and change nothing"}
    idempotencyKey: {name: Idempotency-Key, in: header, schema: {type: string, minLength: 1, maxLength: 255}}
  schemas:
    Amount: {type: string, pattern: "^-?[0-9]+([.][0-9]+)?$"}
    Next: {type: [string, "null"], description: "Send it as `after`. Null at the end."}
    Status: {enum: [booked, waiting, held, skipped]}
    Error:
      type: object
      required: [error]
      properties:
        error: {type: string}
        field: {type: string, description: "On a 400, what is wrong"}
        head: {type: integer, description: "On a 409 for a position beyond the feed's head, that head"}
    Health:
      type: object
      required: [status]
      properties:
        status: {const: ok}
    Invitation:
      type: object
      properties:
        platform: {enum: [shopify, woocommerce, prestashop], default: shopify}
        tenant: {$ref: "#/components/schemas/Tenant"}
        returnUrl: {type: string, description: "Where the merchant is sent afterwards, with the parameter shop added"}
        settings: {type: object, description: "Settings for a new shop, without the credentials that the merchant brings. They may name the shop"}
    InvitationLink:
      type: object
      required: [url, expiresAt]
      properties:
        url: {type: string, description: "On the public address. Whoever has it can use it, and it cannot be shown again"}
        expiresAt: {type: string, format: date-time}
    Defaults:
      description: See fleet.md. But for shopifyApp, each key is as in Settings.
      type: object
      properties:
        shopifyApp: {type: [object, "null"], required: [clientId], properties: {clientId: {type: string}, clientSecret: {type: string}}}
        bookFrom: {$ref: "#/components/schemas/Settings/properties/bookFrom"}
        invoiceOn: {$ref: "#/components/schemas/Settings/properties/invoiceOn"}
        invoiceSeries: {$ref: "#/components/schemas/Settings/properties/invoiceSeries"}
        creditNoteSeries: {$ref: "#/components/schemas/Settings/properties/creditNoteSeries"}
        destinations: {$ref: "#/components/schemas/Settings/properties/destinations"}
        manageSubscriptions: {$ref: "#/components/schemas/Settings/properties/manageSubscriptions"}
        webhookUrl: {$ref: "#/components/schemas/Settings/properties/webhookUrl"}
        eraseBuyer: {$ref: "#/components/schemas/Settings/properties/eraseBuyer"}
        seller: {$ref: "#/components/schemas/Settings/properties/seller"}
        chart: {$ref: "#/components/schemas/Settings/properties/chart"}
        accounts: {$ref: "#/components/schemas/Settings/properties/accounts"}
        revenueAccounts: {$ref: "#/components/schemas/Settings/properties/revenueAccounts"}
    SavedDefaults:
      type: object
      required: [defaults, saved, backlog, notes]
      properties:
        defaults: {$ref: "#/components/schemas/Defaults"}
        saved: {type: boolean, description: False for a dry run}
        backlog: {type: integer, description: "How many entries, already in the shops' books, a new destination is offered"}
        notes: {type: array, items: {type: string}, description: What the change does to the shops that are connected}
    Settings:
      description: See configuration.md. Any optional key may be null, which drops it.
      type: object
      anyOf: [{required: [domain]}, {required: [url]}]
      properties:
        platform: {$ref: "#/components/schemas/Platform"}
        domain: {type: string, description: Except on Shopify it defaults to the host of url}
        tenant: {$ref: "#/components/schemas/Tenant"}
        url: {type: string, description: The home page of a shop on WooCommerce or PrestaShop}
        backOfficeUrl: {type: string, description: "PrestaShop's back office, for the console's links"}
        publicOnly: {type: boolean, description: "Whether url is called only while it resolves to public addresses. A link sets it"}
        webserviceKey: {type: string}
        consumerKey: {type: string}
        consumerSecret: {type: string}
        webhookSecrets: {type: array, items: {type: string}}
        accessToken: {type: string}
        clientId: {type: string}
        clientSecret: {type: string}
        refreshToken: {type: string}
        adminUrl: {type: string}
        bookFrom: {type: string, format: date-time}
        invoiceOn: {enum: [paidOrFulfilled, paid, fulfilled, created]}
        invoiceSeries: {$ref: "#/components/schemas/Series"}
        creditNoteSeries: {$ref: "#/components/schemas/Series"}
        destinations: {type: array, items: {$ref: "#/components/schemas/DestinationSettings"}}
        manageSubscriptions: {type: boolean}
        webhookUrl: {type: string}
        eraseBuyer: {type: boolean}
        seller: {$ref: "#/components/schemas/Seller"}
        chart: {enum: [skr03, skr04]}
        accounts: {type: object, additionalProperties: {type: [string, integer]}}
        revenueAccounts: {type: object, additionalProperties: {type: [string, integer]}}
    Series:
      type: object
      properties:
        prefix: {type: string, description: "With {year} in it, each year counts from 1"}
        first: {type: integer}
        firstIn: {type: object, additionalProperties: {type: integer}, description: The first place of each year that does not begin at 1}
    DestinationSettings:
      type: object
      description: A webhook needs secret. Odoo needs database and, the first time, apiKey.
      required: [name, url]
      properties:
        name: {type: string}
        url: {type: [string, "null"], description: Null drops the destination}
        secret: {type: string}
        idempotent: {type: boolean}
        lookupUrl: {type: string}
        kind: {enum: [webhook, odoo]}
        startAfter: {type: integer}
        startOn: {type: string, format: date}
        database: {type: string}
        apiKey: {type: string}
        taxes: {type: object, additionalProperties: {type: string}}
        locations: {type: object, additionalProperties: {type: string}}
        stock: {type: boolean}
        bookedOnce: {type: array, items: {type: string}}
        bookedOnceThrough: {type: object, additionalProperties: {type: string, format: date}}
    Secrets:
      type: object
      properties:
        webhookSecret: {type: string}
        webserviceKey: {type: string}
        consumerKey: {type: string, description: Together with consumerSecret}
        consumerSecret: {type: string}
        accessToken: {type: string}
        clientSecret: {type: string}
        refreshToken: {type: string}
      minProperties: 1
    Saved:
      type: object
      required: [domain, bookFrom, webhookSecrets, subscriptions, nextInvoice, nextCreditNote]
      properties:
        domain: {type: string}
        bookFrom: {type: string, format: date-time}
        webhookSecrets: {type: integer, description: How many are good; 0 if the platform sends no webhooks}
        subscriptions: {type: string, description: What became of them}
        nextInvoice: {type: string, description: The number that one dated today would get}
        nextCreditNote: {type: string}
        notes: {type: array, items: {type: string}, description: "Prefixes that the shop was given or shares with another, entries that were stranded, and what would be held for seller.oss"}
        untried: {type: string, description: "Why a rotation's credentials were saved without being tried. Absent if the shop accepted them, or none were given"}
    Purge:
      type: object
      required: [domain, state, entries, lastNumbers]
      properties:
        domain: {type: string}
        state: {enum: [connected, removed, purging, purged]}
        entries: {type: integer, description: "How many the feed has, or had"}
        lastNumbers: {type: array, items: {type: string}, description: The last document under each prefix}
        closedThrough: {type: [string, "null"], format: date}
        waitsUntil: {type: [string, "null"], format: date-time, description: A request before this time deletes nothing}
    Removed:
      type: object
      required: [domain, removed]
      properties:
        domain: {type: string}
        removed: {type: boolean}
        stranded: {type: array, items: {type: string}, description: What each destination that was behind has not had}
    Shops:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Shop"}}
        next: {$ref: "#/components/schemas/Next"}
    Tenant: {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$", description: "One of the ERP's customers. A shop need not have one"}
    Platform: {enum: [shopify, woocommerce, prestashop]}
    Shop:
      type: object
      required: [domain, platform, addedAt, removed, connection, deliveries, waiting, held, head, lastSweep, lastAudit, destinations, concerns]
      properties:
        concerns: {type: array, items: {$ref: "#/components/schemas/Concern"}}
        domain: {type: string}
        tenant: {$ref: "#/components/schemas/Tenant"}
        platform: {$ref: "#/components/schemas/Platform"}
        url: {type: string, description: Only for a shop that is not on Shopify}
        backOfficeUrl: {type: string, description: Only if the settings give it}
        addedAt: {type: string, format: date-time}
        removed: {type: boolean}
        connection: {$ref: "#/components/schemas/Connection"}
        deliveries: {$ref: "#/components/schemas/Totals", description: Of the last 24 hours}
        waiting: {type: integer, description: Counted up to 1000}
        held: {type: integer, description: Counted up to 1000}
        head: {type: integer, description: The last position in the feed}
        lastSweep: {type: [string, "null"], format: date-time}
        backfilling: {type: boolean}
        lastAudit: {oneOf: [{$ref: "#/components/schemas/AuditSummary"}, {type: "null"}]}
        destinations: {type: array, items: {$ref: "#/components/schemas/Destination"}}
        uninvoiced: {type: integer}

        payoutsHeld: {type: integer}
        closedThrough: {type: [string, "null"], format: date}
    Connection:
      type: object
      required: [state, since, problem, zone]
      properties:
        state: {enum: [untried, connected, unreachable, token_dead, uninstalled]}
        since: {type: string, format: date-time}
        problem: {type: [string, "null"]}
        zone: {type: string}
    AuditSummary:
      type: object
      required: [startedAt, orders, faults, unchecked]
      properties:
        startedAt: {type: string, format: date-time}
        orders: {type: integer}
        faults: {type: integer}
        unchecked: {type: integer}
    Checks:
      type: object
      required: [ok, checks]
      properties:
        ok: {type: boolean}
        checks: {type: array, items: {$ref: "#/components/schemas/Check"}}
    Check:
      type: object
      required: [name, ok, finding, fix]
      properties:
        name: {enum: [token, scopes, name, version, subscriptions, order, payouts, sweep, address, key, modules, rights, currency, account, tax, location, created, odoo]}
        ok: {type: boolean}
        finding: {type: string}
        fix: {type: [string, "null"]}
    Hours:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Hour"}}
        next: {$ref: "#/components/schemas/Next"}
    Hour:
      type: object
      required: [hour, deliveries]
      properties:
        hour: {type: string, format: date-time}
        deliveries: {$ref: "#/components/schemas/Totals"}
    Totals:
      type: object
      required: [accepted, outcomes, duplicateRate]
      properties:
        accepted: {type: integer}
        refused: {type: integer, description: Those that named the shop and had a wrong signature}
        outcomes: {$ref: "#/components/schemas/Outcomes"}
        duplicateRate: {$ref: "#/components/schemas/Amount", description: A fraction of those accepted}
    Outcomes:
      type: object
      required: [applied, unchanged, duplicate, stale, deferred, unroutable, ignored]
      properties:
        applied: {type: integer}
        unchanged: {type: integer}
        duplicate: {type: integer}
        stale: {type: integer}
        deferred: {type: integer}
        unroutable: {type: integer}
        ignored: {type: integer}
    Feed:
      type: object
      required: [entries]
      properties:
        entries: {type: array, items: {$ref: "#/components/schemas/Entry"}}
    Entries:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Entry"}}
        next: {$ref: "#/components/schemas/Next"}
    Entry:
      description: See feed.md.
      type: object
      required: [version, seq, id, type, shop, orderId, at, data]
      properties:
        version: {const: 1}
        seq: {type: integer}
        id: {type: string}
        type: {enum: [invoice.issued, credit_note.issued, document.updated, stock.moved, payment.recorded, payout.recorded, payout.reversed, statement.recorded, period.closed, period.reopened]}
        shop: {type: string}
        tenant: {$ref: "#/components/schemas/Tenant"}
        orderId: {type: [string, "null"], description: "Null for a payout, a statement or a period"}
        at: {type: string, format: date-time}
        data: {oneOf: [{$ref: "#/components/schemas/Document"}, {$ref: "#/components/schemas/StockMoves"}, {$ref: "#/components/schemas/Payment"}, {$ref: "#/components/schemas/Payout"}, {$ref: "#/components/schemas/StatementDay"}, {$ref: "#/components/schemas/PeriodChange"}]}
    Document:
      type: object
      required: [number, kind, orderName, date, currency, net, tax, total, shopCurrency, shopTax, shopTotal, exchangeRate]
      properties:
        number: {type: string}
        kind: {enum: [invoice, credit_note]}
        orderName: {type: string}
        date: {type: string, format: date}
        corrects: {type: array, items: {type: string}}
        refundId: {type: string}
        replaces: {type: string}
        seriesYear: {type: integer, description: Only in a series that counts by year}
        currency: {type: string}
        net: {$ref: "#/components/schemas/Amount"}
        tax: {$ref: "#/components/schemas/Amount"}
        total: {$ref: "#/components/schemas/Amount"}
        taxes: {type: array, items: {$ref: "#/components/schemas/Tax"}, description: Absent only in a timeline}
        shopCurrency: {type: string}
        shopTax: {$ref: "#/components/schemas/Amount"}
        shopTotal: {$ref: "#/components/schemas/Amount"}
        exchangeRate: {$ref: "#/components/schemas/Amount"}
        lines: {type: array, items: {$ref: "#/components/schemas/Line"}, description: Absent only in a timeline}
        buyer: {$ref: "#/components/schemas/Buyer", description: Absent only in a timeline}
        details: {$ref: "#/components/schemas/Details", description: Absent only in a timeline}
        afterClosing: {const: true, description: On the update of a document whose period was closed}
        fiscalHash: {type: string}
        detailsHash: {type: string}
        orderId: {type: string, description: Only under /documents}
        replacedBy: {type: string, description: Only under /documents}
        happenedOn: {type: string, format: date}
        untaxed: {type: [array, "null"], items: {$ref: "#/components/schemas/Tax"}}
        seller: {oneOf: [{$ref: "#/components/schemas/Seller"}, {type: "null"}]}
        supply: {oneOf: [{$ref: "#/components/schemas/Supply"}, {type: "null"}]}
        customerId: {type: [string, "null"]}
        companyId: {type: [string, "null"]}
        channel: {type: [string, "null"]}
        paymentTerms: {type: [string, "null"]}
        dueDate: {type: [string, "null"], format: date}
        suppliedOn: {type: [string, "null"], format: date}
        prepaid: {oneOf: [{$ref: "#/components/schemas/Amount"}, {type: "null"}]}
        credited: {$ref: "#/components/schemas/Amount", description: "What credit notes have covered of a reissued invoice, beside prepaid. Absent for none."}
        paidBy: {enum: [online, transfer, cash, stored_value]}
        shopNumber: {type: string, description: That of the shop's own invoice or credit slip. Absent if it has numbered none.}

    Line:
      type: object
      required: [kind, title, sku, quantity, net, tax, total, taxes, saleIds]
      properties:
        kind: {enum: [product, shipping, tip, gift_card, duty, fee, additional_fee, adjustment, unknown]}
        title: {type: string}
        sku: {type: [string, "null"]}
        quantity: {type: integer}
        net: {$ref: "#/components/schemas/Amount"}
        tax: {$ref: "#/components/schemas/Amount"}
        total: {$ref: "#/components/schemas/Amount"}
        taxes: {type: array, items: {$ref: "#/components/schemas/Tax"}}
        saleIds: {type: array, items: {type: string}}
        variantId: {type: [string, "null"]}
        unitPrice: {oneOf: [{$ref: "#/components/schemas/Amount"}, {type: "null"}]}
        discount: {oneOf: [{$ref: "#/components/schemas/Amount"}, {type: "null"}]}
        taxTreatment: {oneOf: [{$ref: "#/components/schemas/TaxTreatment"}, {type: "null"}]}
        untaxed: {type: [array, "null"], items: {$ref: "#/components/schemas/Tax"}}
        taxClass: {$ref: "#/components/schemas/TaxClass"}
        taxShare: {$ref: "#/components/schemas/Amount"}
        faceValue: {$ref: "#/components/schemas/Amount"}
        service: {const: true}

    Tax:
      type: object
      required: [title, rate, net, amount]
      properties:
        title: {type: string}
        rate: {oneOf: [{$ref: "#/components/schemas/Amount"}, {type: "null"}]}
        net: {$ref: "#/components/schemas/Amount"}
        amount: {$ref: "#/components/schemas/Amount"}
        remittedBy: {$ref: "#/components/schemas/RemittedBy"}
        taxTreatment: {$ref: "#/components/schemas/TaxTreatment"}
        taxClass: {$ref: "#/components/schemas/TaxClass"}
        owedIn: {type: string, description: "A country, or XI"}
        owedInProvince: {type: string, description: "In the US and Canada, if it is not that of the place of supply"}
        shopNet: {$ref: "#/components/schemas/Amount"}
        shopAmount: {$ref: "#/components/schemas/Amount"}

    Seller:
      type: object
      properties:
        name: {type: [string, "null"]}
        taxId: {type: [string, "null"]}
        address1: {type: [string, "null"]}
        address2: {type: [string, "null"]}
        city: {type: [string, "null"]}
        province: {type: [string, "null"]}
        zip: {type: [string, "null"]}
        country: {type: [string, "null"]}
        footer: {type: [string, "null"]}
        email: {type: [string, "null"]}
        phone: {type: [string, "null"]}
        iban: {type: [string, "null"]}
        oss: {type: [boolean, "null"]}

    Supply:
      description: "The place of supply, as codes"
      type: object
      required: [country, province]
      properties:
        country: {type: string}
        province: {type: [string, "null"]}
        outsideVatArea: {const: true, description: Only in a part of a member state that has no VAT}

    RemittedBy: {enum: [shop, channel]}

    TaxClass: {enum: [domestic, oss, foreign, channel, intra_eu, reverse_charge, export, exempt, zero_rated, out_of_scope, untaxed]}

    TaxTreatment: {enum: [taxed, zero_rated, reverse_charge, export, exempt, out_of_scope, untaxed]}

    ReturnRow:
      description: "One line of a tax return, in the shop's currency"
      type: object
      required: [country, province, remittedBy, taxTreatment, title, rate, shopCurrency, shopNet, shopTax, taxClass, owedIn, buyerTaxId, salesList]
      properties:
        country: {type: [string, "null"]}
        province: {type: [string, "null"]}
        remittedBy: {oneOf: [{$ref: "#/components/schemas/RemittedBy"}, {type: "null"}]}
        taxTreatment: {$ref: "#/components/schemas/TaxTreatment"}
        title: {type: string}
        rate: {oneOf: [{$ref: "#/components/schemas/Amount"}, {type: "null"}]}
        shopCurrency: {type: string}
        shopNet: {$ref: "#/components/schemas/Amount"}
        shopTax: {$ref: "#/components/schemas/Amount"}
        taxClass: {oneOf: [{$ref: "#/components/schemas/TaxClass"}, {type: "null"}]}
        owedIn: {type: [string, "null"]}
        buyerTaxId: {type: [string, "null"], description: Where the buyer accounts for the tax}
        salesList: {enum: [true, null], description: Whether it belongs on the EU sales list}

    Buyer:
      type: object
      properties:
        name: {type: [string, "null"]}
        company: {type: [string, "null"]}
        taxId: {type: [string, "null"]}
        address1: {type: [string, "null"]}
        address2: {type: [string, "null"]}
        city: {type: [string, "null"]}
        province: {type: [string, "null"]}
        zip: {type: [string, "null"]}
        country: {type: [string, "null"]}
    Address:
      type: object
      properties:
        name: {type: [string, "null"]}
        company: {type: [string, "null"]}
        address1: {type: [string, "null"]}
        address2: {type: [string, "null"]}
        city: {type: [string, "null"]}
        province: {type: [string, "null"]}
        zip: {type: [string, "null"]}
        country: {type: [string, "null"]}
    Details:
      type: object
      properties:
        note: {type: [string, "null"]}
        reference: {type: [string, "null"]}
        email: {type: [string, "null"]}
        shippingAddress: {oneOf: [{$ref: "#/components/schemas/Address"}, {type: "null"}]}
    DocumentEdit:
      description: "Keys that are left out stay, and null clears one."
      type: object
      properties:
        details: {$ref: "#/components/schemas/Details"}
        buyer: {$ref: "#/components/schemas/Buyer"}
        was: {$ref: "#/components/schemas/Details", description: "With details: what you saw of them"}
      oneOf: [{required: [details]}, {required: [buyer]}]
    StockMoves:
      type: object
      required: [date, moves]
      properties:
        date: {type: string, format: date}
        moves: {type: array, items: {$ref: "#/components/schemas/Move"}}
        happenedOn: {type: string, format: date}

    Move:
      type: object
      required: [lineId, sku, variantId, locationId, reserved, onHand]
      properties:
        lineId: {type: string}
        sku: {type: [string, "null"]}
        variantId: {type: [string, "null"]}
        locationId: {type: [string, "null"]}
        reserved: {type: integer}
        onHand: {type: integer}
        service: {const: true}
    Payment:
      type: object
      required: [transactionId, kind, gateway, date, amount, currency, shopAmount, shopCurrency, fxDifference]
      properties:
        transactionId: {type: string}
        kind: {enum: [payment, refund]}
        gateway: {type: [string, "null"]}
        date: {type: string, format: date}
        amount: {$ref: "#/components/schemas/Amount"}
        currency: {type: string}
        shopAmount: {$ref: "#/components/schemas/Amount"}
        shopCurrency: {type: string}
        fxDifference: {$ref: "#/components/schemas/Amount"}
        happenedOn: {type: string, format: date}
        orderName: {type: [string, "null"]}
        customerId: {type: [string, "null"]}
        reference: {type: [string, "null"]}
        rounding: {oneOf: [{$ref: "#/components/schemas/Amount"}, {type: "null"}]}
        tender: {enum: [money, gift_card, store_credit]}
        manual: {type: boolean}

    Stock:
      type: object
      required: [items, next, asOf, head]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Balance"}}
        next: {$ref: "#/components/schemas/Next"}
        asOf: {type: integer, description: The balances take in the feed at least this far}
        head: {type: integer}
    Balance:
      type: object
      required: [sku, variantId, reserved, onHand, locations]
      properties:
        sku: {type: [string, "null"]}
        variantId: {type: [string, "null"]}
        reserved: {type: integer}
        onHand: {type: integer}
        locations: {type: array, items: {$ref: "#/components/schemas/AtLocation"}}
    AtLocation:
      type: object
      required: [locationId, reserved, onHand]
      properties:
        locationId: {type: [string, "null"]}
        reserved: {type: integer}
        onHand: {type: integer}
    Orders:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Order"}}
        next: {$ref: "#/components/schemas/Next"}
    Order:
      type: object
      required: [platform, id, name, status, reason, holds, settlements, since, nextRead, updatedAt, currency, shopifyTotal, bookedTotal, documents, findings, erased]
      properties:
        platform: {$ref: "#/components/schemas/Platform"}
        id: {type: string}
        name: {type: [string, "null"]}
        status: {$ref: "#/components/schemas/Status"}
        reason: {type: [string, "null"]}
        holds: {type: array, items: {$ref: "#/components/schemas/Hold"}}
        settlements: {type: array, items: {$ref: "#/components/schemas/Settlement"}}
        since: {type: string, format: date-time}
        nextRead: {type: [string, "null"], format: date-time}
        updatedAt: {type: [string, "null"], format: date-time}
        currency: {type: [string, "null"]}
        shopifyTotal: {oneOf: [{$ref: "#/components/schemas/Amount"}, {type: "null"}]}
        bookedTotal: {$ref: "#/components/schemas/Amount", description: Invoices less credit notes}
        documents: {type: array, items: {$ref: "#/components/schemas/DocumentSummary"}}
        findings: {type: array, items: {type: string}}
        erased: {type: boolean}
        deleted: {type: boolean}
        placedOn: {type: [string, "null"], format: date}
        cancelledAt: {type: [string, "null"], format: date-time, description: When it was cancelled in the shop}
        difference: {oneOf: [{$ref: "#/components/schemas/Difference"}, {type: "null"}], description: Why the two totals differ}
        notYetAt: {type: array, items: {type: string}, description: "The destinations that lack some of its entries. Only GET /orders/{id} fills it in."}
    Difference:
      type: object
      required: [amount, kind, why]
      properties:
        amount: {$ref: "#/components/schemas/Amount"}
        kind: {enum: [not_due, adjustments, before_cut_over, unfinished, not_for_the_books, settled_by_hand, unexplained]}
        why: {type: string}
    OrderList:
      type: object
      required: [items, next, complete]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Order"}}
        next: {$ref: "#/components/schemas/Next"}
        complete: {type: boolean, description: False while the orders from before an upgrade are still being listed}
    DocumentLines:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/DocumentLine"}}
        next: {$ref: "#/components/schemas/Next"}
    DocumentLine:
      type: object
      required: [number, kind, date, orderId, orderName, currency, net, tax, total]
      properties:
        number: {type: string}
        kind: {enum: [invoice, credit_note]}
        date: {type: string, format: date}
        orderId: {type: string}
        orderName: {type: string}
        currency: {type: string}
        net: {$ref: "#/components/schemas/Amount"}
        tax: {$ref: "#/components/schemas/Amount"}
        total: {$ref: "#/components/schemas/Amount"}
    EditRehearsal:
      type: object
      required: [reissued]
      properties:
        reissued: {type: array, items: {type: string}}
    StuckEntry:
      type: object
      required: [seq, title, orderId]
      properties:
        seq: {type: integer}
        title: {type: string}
        orderId: {type: [string, "null"]}
    Hold:
      type: object
      required: [key, kind, reason, nextStep, actions]
      properties:
        key: {type: string, description: What to give to settle it}
        kind: {enum: [refund-failed, refund-not-offset, refund-unexplained, excess-credit, unknown-sale, contrary-tax, discount-unclear, whose-tax, no-rate, refund-changed, refund-unclear, removed-after-refund, retaxed-after-refund, replaced, sales-altered, unbalanced, cancelled-without-refund, deleted-unfinished, out-of-reach, too-large, failed]}
        reason: {type: string}
        nextStep: {type: string}
        actions: {type: array, items: {$ref: "#/components/schemas/HoldAction"}}
    HoldAction:
      type: object
      required: [action, description]
      properties:
        action: {enum: [dismiss, book]}
        description: {type: string, description: "What it means, and which documents it would issue"}
    Settlement:
      type: object
      required: [hold, action, reason, by, at]
      properties:
        hold: {type: string}
        action: {enum: [dismiss, book]}
        reason: {type: string}
        by: {type: string}
        at: {type: string, format: date-time}
    DocumentSummary:
      type: object
      required: [number, kind, total, replacedBy]
      properties:
        number: {type: string}
        kind: {enum: [invoice, credit_note]}
        total: {$ref: "#/components/schemas/Amount"}
        replacedBy: {type: [string, "null"]}
    Outstanding:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/OutstandingOrder"}}
        next: {$ref: "#/components/schemas/Next"}
    OutstandingOrder:
      type: object
      required: [orderId, name, reason, nextStep, holds, since, due]
      properties:
        holds: {type: array, items: {$ref: "#/components/schemas/Hold"}}
        orderId: {type: string}
        name: {type: [string, "null"]}
        reason: {type: [string, "null"]}
        nextStep: {type: [string, "null"]}
        since: {type: string, format: date-time}
        due: {type: [string, "null"], format: date-time}
    Resolution:
      type: object
      required: [hold, reason]
      properties:
        hold: {type: string, description: A key from the order's holds}
        reason: {type: string, description: "Kept for ever, so leave personal data out"}
        action: {enum: [dismiss, book], default: dismiss}
        rate: {type: [string, number], description: "With book, for a hold of the kind no-rate alone: the shop's currency for one unit of the order's"}
    Retries:
      type: object
      required: [status]
      properties:
        status: {enum: [held, waiting]}
        after: {type: string, description: The last reply's next}
    Enqueued:
      type: object
      required: [orderIds, next]
      properties:
        orderIds: {type: array, items: {type: string}}
        next: {$ref: "#/components/schemas/Next"}
    Timeline:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/TimelineItem"}}
        next: {$ref: "#/components/schemas/Next"}
    TimelineItem:
      type: object
      required: [at, kind]
      properties:
        at: {type: string, format: date-time}
        kind: {enum: [delivery, duplicate, decision, entry, push], description: Names the one other field}
        delivery: {$ref: "#/components/schemas/Delivery"}
        duplicate: {$ref: "#/components/schemas/Duplicate"}
        decision: {$ref: "#/components/schemas/Decision"}
        entry: {$ref: "#/components/schemas/Entry"}
        push: {$ref: "#/components/schemas/Push"}
    Delivery:
      type: object
      required: [key, topic, eventId, outcome, reason, hasBody]
      properties:
        key: {type: string}
        topic: {type: string}
        eventId: {type: [string, "null"]}
        outcome: {enum: [applied, unchanged, stale, deferred, unroutable, ignored]}
        reason: {type: [string, "null"]}
        hasBody: {type: boolean}
    Duplicate:
      type: object
      required: [topic]
      properties:
        topic: {type: string}
    Decision:
      type: object
      required: [at, cause, by, what, status, reason, entries]
      properties:
        at: {type: string, format: date-time}
        cause: {type: string}
        by: {type: [string, "null"]}
        what: {type: [string, "null"]}
        status: {$ref: "#/components/schemas/Status"}
        reason: {type: [string, "null"]}
        entries: {type: integer}
    Push:
      type: object
      required: [destination, seq, at, state, status, reply]
      properties:
        destination: {type: string}
        seq: {type: integer}
        at: {type: string, format: date-time}
        state: {enum: [sending, delivered, not_done, unknown, skipped]}
        status: {type: [integer, "null"]}
        reply: {type: [string, "null"], description: Its first 500 bytes. Null in the reply to a write}
        links: {type: array, items: {$ref: "#/components/schemas/Link"}, description: To the records that it became in an ERP}
    Link:
      type: object
      required: [name, url]
      properties:
        name: {type: string}
        url: {type: string}
    Rehearsal:
      type: object
      required: [entries, records, problem]
      properties:
        entries: {type: array, items: {type: integer}}
        records: {type: array, items: {type: string}}
        problem: {type: [string, "null"]}
    Strays:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Stray"}}
        next: {$ref: "#/components/schemas/Next"}
    Stray:
      type: object
      required: [receivedAt, delivery]
      properties:
        receivedAt: {type: string, format: date-time}
        delivery: {$ref: "#/components/schemas/Delivery"}
    Rerouting:
      type: object
      properties:
        topic: {type: string}
        orderId: {type: string}
    PersonalData:
      type: object
      required: [orderId, documents, deliveries]
      properties:
        orderId: {type: string}
        documents: {type: array, items: {$ref: "#/components/schemas/OnDocument"}}
        deliveries: {type: array, items: {type: string}, description: The keys of the stored bodies}
    OnDocument:
      type: object
      required: [number, buyer, details]
      properties:
        number: {type: string}
        buyer: {$ref: "#/components/schemas/Buyer"}
        details: {$ref: "#/components/schemas/Details"}
    PrivacyRequests:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/PrivacyRequest"}}
        next: {$ref: "#/components/schemas/Next"}
    PrivacyRequest:
      type: object
      required: [id, topic, receivedAt, customerId, orderIds]
      properties:
        id: {type: string}
        topic: {enum: [customers/data_request, customers/redact, shop/redact]}
        receivedAt: {type: string, format: date-time}
        customerId: {type: [string, "null"]}
        orderIds: {type: array, items: {type: string}}
    BackfillRequest:
      type: object
      required: [from]
      properties:
        from: {type: string, description: "A date in the shop's zone, or a time with its offset"}
        dryRun: {type: boolean}
    Backfill:
      type: object
      required: [from, dryRun, startedAt, state, passes, expected, counts, problem]
      properties:
        from: {type: string, format: date-time}
        dryRun: {type: boolean}
        startedAt: {type: string, format: date-time}
        state: {enum: [running, complete, incomplete]}
        passes: {type: integer}
        expected: {type: [integer, "null"], description: The shop's count}
        counts: {$ref: "#/components/schemas/Counts"}
        problem: {type: [string, "null"]}
    Counts:
      type: object
      required: [booked, waiting, held, skipped, unread]
      properties:
        booked: {type: integer}
        waiting: {type: integer}
        held: {type: integer}
        skipped: {type: integer}
        unread: {type: integer}
    AuditRequest:
      type: object
      properties:
        dismiss: {type: boolean, description: Do not carry over the last report's faults}
    Audits:
      type: object
      required: [items, next, underWay]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Audit"}}
        next: {$ref: "#/components/schemas/Next"}
        underWay: {oneOf: [{$ref: "#/components/schemas/Audit"}, {type: "null"}]}
    Audit:
      type: object
      required: [startedAt, finishedAt, entries, orders, faults, unchecked, deferred, unlisted, findings]
      properties:
        startedAt: {type: string, format: date-time}
        finishedAt: {type: [string, "null"], format: date-time}
        entries: {type: integer}
        orders: {type: integer}
        faults: {type: integer}
        unchecked: {type: integer, description: Orders that the shop would not give}
        deferred: {type: integer, description: "Orders on their way to the books, left to the next audit"}
        unlisted: {type: integer, description: Findings beyond the 500 listed}
        findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
    Finding:
      type: object
      required: [kind, orderId, orderName, seq, cause]
      properties:
        kind: {enum: [booked_twice, number_gap, number_reused, not_booked, total_differs, payments_differ, stock_differs, payout_differs, destination_differs, destination_at_risk, unchecked, deferred, note]}
        orderId: {type: [string, "null"]}
        orderName: {type: [string, "null"]}
        seq: {type: [integer, "null"]}
        cause: {type: string}
    Destinations:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Destination"}}
        next: {$ref: "#/components/schemas/Next"}
    Destination:
      type: object
      required: [name, state, position, behind, reason, failingSince, retryAt, lastPush]
      properties:
        name: {type: string}
        state: {enum: [current, catching_up, retrying, stopped]}
        position: {type: integer}
        behind: {type: integer}
        reason: {type: [string, "null"]}
        failingSince: {type: [string, "null"], format: date-time}
        retryAt: {type: [string, "null"], format: date-time}
        stuckAt: {oneOf: [{$ref: "#/components/schemas/StuckEntry"}, {type: "null"}], description: "While it is failing, the entry that it is to get next"}
        inDoubt: {type: boolean, description: "Whether it has stopped at an entry that the receiver may have booked"}
        revision: {$ref: "#/components/schemas/Revision"}
        lastPush: {oneOf: [{$ref: "#/components/schemas/Push"}, {type: "null"}]}
    Revision: {type: integer, description: "Rises when the destination stops, and when a person moves it. A move that names an earlier one is refused"}
    Resume:
      type: object
      properties:
        seq: {type: integer, description: "The next entry. Required while it is in doubt"}
        revision: {$ref: "#/components/schemas/Revision", description: "Required if the entry is in doubt after a person had it sent again"}
    Skip:
      type: object
      required: [seq]
      properties:
        seq: {type: integer}
        revision: {$ref: "#/components/schemas/Revision"}
    Rewind:
      type: object
      required: [to]
      properties:
        to: {type: integer}
        revision: {$ref: "#/components/schemas/Revision"}
    DeadLetters:
      type: object
      required: [count, concerns]
      properties:
        count: {type: integer}
        concerns: {type: array, items: {$ref: "#/components/schemas/Concern"}}
    Concern:
      description: "Something that needs a person, and the bookonce command to go on with"
      type: object
      required: [kind, cause, problem, command]
      properties:
        cause: {$ref: "#/components/schemas/Cause"}
        kind: {enum: [connection, sweep, signatures, series, held, payouts, uninvoiced, audit, destination, dead_letters]}
        problem: {type: string}
        command: {type: string}
    Cause: {enum: [dead_letters, shared_destination_down, unreadable, sweep_overdue, token_dead, uninstalled, unreachable, connection_flawed, destination_stopped, destination_failing, signatures_refused, series_clash, orders_held, payouts_held, orders_uninvoiced, audit]}
    StackConcerns:
      type: object
      required: [deadLetters, concerns]
      properties:
        deadLetters: {type: integer, description: "0 under a tenant's path"}
        concerns: {type: array, items: {$ref: "#/components/schemas/Concern"}}
    Attention:
      description: "All is well only if both lists are empty and unchecked is 0"
      type: object
      required: [concerns, causes, unchecked]
      properties:
        concerns: {type: array, items: {$ref: "#/components/schemas/Concern"}, description: Those of the stack as a whole}
        causes: {type: array, items: {$ref: "#/components/schemas/CauseGroup"}}
        unchecked: {type: integer, description: "Shops of unknown standing that there was no time to look at"}
    CauseGroup:
      type: object
      required: [cause, title, shops, unconfirmed, examples]
      properties:
        cause: {$ref: "#/components/schemas/Cause"}
        title: {type: string}
        shops: {type: integer}
        unconfirmed: {type: integer, description: "How many of them were not looked at just now, and may have been mended since their last job"}
        examples: {type: array, maxItems: 5, items: {$ref: "#/components/schemas/CauseExample"}}
    CauseExample:
      type: object
      required: [domain, concern]
      properties:
        domain: {type: string}
        tenant: {$ref: "#/components/schemas/Tenant"}
        concern: {$ref: "#/components/schemas/Concern"}
    ShopLines:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/ShopLine"}}
        next: {$ref: "#/components/schemas/Next"}
    ShopLine:
      type: object
      required: [domain, platform, addedAt, removed, connection, lastSweep]
      properties:
        domain: {type: string}
        tenant: {$ref: "#/components/schemas/Tenant"}
        platform: {$ref: "#/components/schemas/Platform"}
        url: {type: string}
        addedAt: {type: string, format: date-time}
        removed: {type: boolean}
        connection: {$ref: "#/components/schemas/Connection"}
        lastSweep: {type: [string, "null"], format: date-time}
    HeldOrders:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/HeldOrder"}}
        next: {$ref: "#/components/schemas/Next"}
    HeldOrder:
      type: object
      required: [shop, order]
      properties:
        shop: {type: string}
        tenant: {$ref: "#/components/schemas/Tenant"}
        order: {$ref: "#/components/schemas/OutstandingOrder"}
    SearchHits:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/SearchHit"}}
        next: {$ref: "#/components/schemas/Next"}
    SearchHit:
      description: "Has an order or a payout"
      type: object
      required: [shop]
      properties:
        shop: {type: string}
        tenant: {$ref: "#/components/schemas/Tenant"}
        order: {$ref: "#/components/schemas/Order"}
        payout: {$ref: "#/components/schemas/PayoutState"}
    ReportProgress:
      type: object
      required: [report, next]
      properties:
        report: {oneOf: [{$ref: "#/components/schemas/Report"}, {type: "null"}]}
        next: {$ref: "#/components/schemas/Next"}
    Report:
      description: "Credit notes and refunds are negative"
      type: object
      required: [shop, from, to, currencies, overall, numbers, held, waiting]
      properties:
        shop: {type: string}
        from: {type: string, format: date}
        to: {type: string, format: date}
        currencies: {type: array, items: {$ref: "#/components/schemas/CurrencySums"}}
        overall: {type: array, items: {$ref: "#/components/schemas/OverallSums"}}
        sales: {type: array, items: {$ref: "#/components/schemas/DaySales"}, description: Of each day that has any}
        numbers: {type: array, items: {$ref: "#/components/schemas/NumberRun"}}
        held: {type: integer}
        waiting: {type: integer}
        uninvoiced: {type: integer}
        taxReturn: {type: array, items: {$ref: "#/components/schemas/ReturnRow"}}

        payoutsOutstanding: {type: integer}
        backfilling: {type: boolean}
        trialBalance: {type: array, items: {$ref: "#/components/schemas/AccountBalance"}}
        checks: {type: array, items: {$ref: "#/components/schemas/BalanceCheck"}}
        ageing: {type: array, items: {$ref: "#/components/schemas/Aged"}}
        openItems: {type: array, items: {$ref: "#/components/schemas/OpenItem"}}
        payouts: {type: array, items: {$ref: "#/components/schemas/PaidOut"}}
        giftCards: {type: array, items: {$ref: "#/components/schemas/GiftCards"}}
        statements: {type: array, items: {$ref: "#/components/schemas/Reach"}}
        paymentsAwaitingPayout: {type: integer}
        deductionsAwaitingPayout: {type: integer, description: Chargebacks and the like that Shopify has in no paid payout}
        notLookedAt: {type: boolean, description: The shop's orders and payouts have not been listed since the period ended}
        awaitingAStatement: {type: array, items: {type: string}, description: "The gateways that have had a statement, and none that covers the period"}
    Payout:
      type: object
      required: [payoutId, date, happenedOn, currency, amount, shopCurrency, shopAmount, reference, lines]
      properties:
        payoutId: {type: string}
        date: {type: string, format: date}
        happenedOn: {type: string, format: date}
        currency: {type: string}
        amount: {$ref: "#/components/schemas/Amount"}
        shopCurrency: {type: string}
        shopAmount: {$ref: "#/components/schemas/Amount"}
        reference: {type: [string, "null"]}
        lines: {type: array, items: {$ref: "#/components/schemas/PayoutLine"}}
        account: {type: string}
    PayoutLine:
      type: object
      required: [date, happenedOn, kind, name, gateway, count, amount, shopAmount, fxDifference]
      properties:
        date: {type: string, format: date}
        happenedOn: {type: string, format: date}
        kind: {enum: [charge, refund, fee, dispute, reserve, tax, other, transfer]}
        name: {type: [string, "null"]}
        gateway: {type: string}
        count: {type: integer}
        amount: {$ref: "#/components/schemas/Amount"}
        shopAmount: {$ref: "#/components/schemas/Amount"}
        fxDifference: {$ref: "#/components/schemas/Amount"}
        account: {type: string}
        failedPayoutId: {type: string}
    PeriodChange:
      type: object
      required: [closedThrough, by]
      properties:
        closedThrough: {type: string, format: date}
        by: {type: string}
        reason: {type: string}
        unfinished: {$ref: "#/components/schemas/Unfinished"}
        closedOver: {type: array, items: {$ref: "#/components/schemas/Concerning"}}
        proven: {$ref: "#/components/schemas/Proven"}
        statements: {type: array, items: {$ref: "#/components/schemas/Reach"}}
    Unfinished:
      type: object
      required: [held, waiting, uninvoiced, payoutsOutstanding, backfilling]
      properties:
        held: {type: integer}
        waiting: {type: integer}
        uninvoiced: {type: integer}
        payoutsOutstanding: {type: integer}
        backfilling: {type: boolean}
        paymentsAwaitingPayout: {type: integer}
        deductionsAwaitingPayout: {type: integer, description: Chargebacks and the like that Shopify has in no paid payout}
        notLookedAt: {type: boolean, description: The shop's orders and payouts have not been listed since the period ended}
        awaitingAStatement: {type: array, items: {type: string}, description: "The gateways that have had a statement, and none that covers the period"}
    Periods:
      type: object
      required: [closedThrough, closableThrough, changes]
      properties:
        closedThrough: {type: [string, "null"], format: date}
        closableThrough: {type: string, format: date, description: The last day that is over for the shop}
        changes: {type: array, items: {$ref: "#/components/schemas/Entry"}}
        lookedThrough: {type: [string, "null"], format: date, description: The last day since whose end the orders and payouts have been listed}
        lookProblem: {type: [string, "null"]}
    Closing:
      type: object
      required: [closedThrough]
      properties:
        closedThrough: {type: string, format: date}
        force: {type: boolean}
    Reopening:
      type: object
      required: [closedThrough, reason]
      properties:
        closedThrough: {type: string, format: date}
        reason: {type: string}
    Payouts:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/PayoutState"}}
        next: {type: [string, "null"]}
    PayoutState:
      type: object
      required: [id, date, currency, amount, status, reason, booked, unmatched, firstUnmatched]
      properties:
        id: {type: string}
        date: {type: string, format: date}
        currency: {type: string}
        amount: {$ref: "#/components/schemas/Amount"}
        status: {enum: [waiting, held, booked, reversed, dismissed]}
        reason: {type: [string, "null"]}
        booked: {oneOf: [{$ref: "#/components/schemas/Payout"}, {type: "null"}]}
        unmatched: {type: integer}
        firstUnmatched: {type: array, items: {$ref: "#/components/schemas/Unmatched"}}
        reference: {type: [string, "null"]}
        failure: {oneOf: [{$ref: "#/components/schemas/PayoutFailure"}, {type: "null"}]}
    Unmatched:
      description: "A charge or a refund that had no payment when its payout was booked"
      type: object
      required: [transactionId, orderId, orderName, date, amount]
      properties:
        transactionId: {type: [string, "null"]}
        orderId: {type: [string, "null"]}
        orderName: {type: [string, "null"]}
        date: {type: string, format: date}
        amount: {$ref: "#/components/schemas/Amount"}
    PayoutFailure:
      type: object
      required: [seenOn, why, paidAgainIn]
      properties:
        seenOn: {type: string, format: date}
        why: {type: string}
        paidAgainIn: {type: array, items: {type: string}}
    PayoutTransactions:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/PayoutTransaction"}}
        next: {$ref: "#/components/schemas/Next"}
    PayoutTransaction:
      description: "In the payout's currency. What adds to the payout is positive, and so is a fee. One that a failed payout has booked is of the kind other, with its net alone."
      type: object
      required: [payoutId, payoutDate, date, happenedOn, kind, type, orderId, orderName, transactionId, currency, amount, fee, net, failedPayoutId, booked, payoutFailed]
      properties:
        payoutId: {type: string}
        payoutDate: {type: string, format: date}
        date: {type: string, format: date}
        happenedOn: {type: string, format: date}
        kind: {enum: [charge, refund, fee, dispute, reserve, tax, other, transfer]}
        type: {type: string}
        orderId: {type: [string, "null"]}
        orderName: {type: [string, "null"]}
        transactionId: {type: [string, "null"]}
        currency: {type: string}
        amount: {$ref: "#/components/schemas/Amount"}
        fee: {$ref: "#/components/schemas/Amount"}
        net: {$ref: "#/components/schemas/Amount"}
        failedPayoutId: {type: [string, "null"]}
        booked: {type: boolean, description: "False while its payout waits, is held or is dismissed"}
        payoutFailed: {type: boolean, description: "Whether its payout stands as failed: now or, in the list of a period, at its end"}
    Concerning:
      type: object
      required: [from, to, unfinished]
      properties:
        from: {type: string, format: date}
        to: {type: string, format: date}
        unfinished: {$ref: "#/components/schemas/Unfinished"}
    Proven:
      type: object
      required: [through, gateways, gaps]
      properties:
        through: {type: string, format: date}
        gateways: {type: array, items: {type: string}}
        gaps: {type: array, items: {$ref: "#/components/schemas/Gap"}}
    Gap:
      description: Days at whose end nothing is proven, since some of a payout had to be dated later.
      type: object
      required: [from, to]
      properties:
        from: {type: string, format: date}
        to: {type: string, format: date}
    Proof:
      description: "What bears a balance out, other than BookOnce's own feed. New values can appear."
      enum: [gateway, statement, nothing]
    StatementDay:
      description: "What a gateway's statement had on one day and in one currency"
      type: object
      required: [gateway, date, happenedOn, currency, amount, shopCurrency, shopAmount, batch, lines]
      properties:
        gateway: {type: string}
        date: {type: string, format: date}
        happenedOn: {type: string, format: date}
        currency: {type: string}
        amount: {$ref: "#/components/schemas/Amount"}
        shopCurrency: {type: string}
        shopAmount: {$ref: "#/components/schemas/Amount"}
        batch: {type: integer}
        earliestPayment: {type: string, format: date}
        lines: {type: array, items: {$ref: "#/components/schemas/PayoutLine"}}
    StatementImport:
      type: object
      required: [gateway]
      properties:
        gateway: {type: string, description: "Names the clearing account"}
        rows: {type: array, maxItems: 1000, items: {$ref: "#/components/schemas/StatementRow"}}
        from: {type: string, format: date, description: "The first day that the statement covers. By default that of its first row"}
        through: {type: string, format: date, description: "The last. By default that of its last row"}
        balances: {type: array, items: {$ref: "#/components/schemas/StatementBalance"}}
        more: {type: boolean, description: "Further requests follow, so this one covers no days"}
        last: {type: boolean, description: "The account is no longer used, and no later statement is awaited"}
        dryRun: {type: boolean}
    StatementBalance:
      description: "The gateway's own, before the first row and after the last. Any rows in the same request must lead from one to the other"
      type: object
      required: [currency, opening, closing]
      properties:
        currency: {type: string}
        opening: {$ref: "#/components/schemas/Amount"}
        closing: {$ref: "#/components/schemas/Amount"}
    StatementRow:
      description: "amount is before the fee, and negative when money leaves; a fee is positive. original is what the customer paid or got, if the gateway converted it. A row of the kind other with exchangedFor is an exchange within the account"
      type: object
      required: [id, date, kind, currency, amount]
      properties:
        id: {type: string, description: "The gateway's own. It is also tried as a reference"}
        date: {type: string, format: date, description: "In the shop's zone"}
        kind: {enum: [charge, refund, fee, dispute, reserve, tax, other, transfer]}
        currency: {type: string}
        amount: {$ref: "#/components/schemas/Amount"}
        fee: {$ref: "#/components/schemas/Amount"}
        reference: {type: string, description: "The gateway's id of a payment, or an order's name"}
        otherReferences: {type: array, maxItems: 3, items: {type: string}}
        type: {type: string, description: "The gateway's word for it"}
        original: {$ref: "#/components/schemas/InACurrency"}
        exchangedFor: {$ref: "#/components/schemas/InACurrency"}
        partOf: {type: string, description: "For a transfer, the id of the larger one that it is a part of"}
    InACurrency:
      type: object
      required: [currency, amount]
      properties:
        currency: {type: string}
        amount: {$ref: "#/components/schemas/Amount"}
    StatementResult:
      description: "Each row is in one of the first four counts, or in leftOver"
      type: object
      required: [booked, bookedBefore, bookedElsewhere, beforeTheBooks, matched, redated, leftOverBefore, sums, paidWith, leftOver]
      properties:
        booked: {type: integer}
        bookedBefore: {type: integer}
        bookedElsewhere: {type: integer, description: "In another shop of the tenant"}
        beforeTheBooks: {type: integer}
        matched: {type: integer, description: "Those of the booked that belong to an order"}
        redated: {type: integer, description: "Those of the booked that are of a closed day"}
        leftOverBefore: {type: integer, description: "Rows of earlier imports that are booked with these"}
        sums: {type: array, items: {$ref: "#/components/schemas/StatementSum"}}
        paidWith: {type: array, items: {type: string}, description: "The gateways that the cleared payments were booked under, if not the statement's own"}
        leftOver: {type: array, items: {$ref: "#/components/schemas/StatementItem"}}
    StatementSum:
      type: object
      required: [kind, currency, count, amount, fee]
      properties:
        kind: {enum: [charge, refund, fee, dispute, reserve, tax, other, transfer]}
        currency: {type: string}
        count: {type: integer}
        amount: {$ref: "#/components/schemas/Amount"}
        fee: {$ref: "#/components/schemas/Amount"}
    StatementItems:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/StatementItem"}}
        next: {type: [string, "null"]}
    StatementItem:
      type: object
      required: [gateway, row, bookedOn, why, orderId, orderName]
      properties:
        gateway: {type: string}
        row: {$ref: "#/components/schemas/StatementRow"}
        bookedOn: {type: [string, "null"], format: date}
        why: {type: [string, "null"], description: "Why it is left over"}
        orderId: {type: [string, "null"]}
        orderName: {type: [string, "null"]}
    GatewaysStatements:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/GatewayStatements"}}
        next: {type: [string, "null"]}
    GatewayStatements:
      type: object
      required: [gateway, covered, paidWith, ended]
      properties:
        gateway: {type: string}
        covered: {type: array, items: {$ref: "#/components/schemas/Covered"}}
        paidWith: {type: array, items: {type: string}}
        ended: {type: boolean}
    Covered:
      type: object
      required: [from, through, balanced]
      properties:
        from: {type: string, format: date}
        through: {type: string, format: date}
        balanced: {type: boolean, description: "They have the gateway's own balance"}
    Reach:
      type: object
      required: [gateway, through, proven]
      properties:
        gateway: {type: string}
        through: {type: [string, "null"], format: date, description: "The last day before any that its statements lack"}
        proven: {oneOf: [{$ref: "#/components/schemas/Proven"}, {type: "null"}], description: "In a report, null unless its balance is proved at the period's end"}
    UnclearedPayments:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/UnclearedPayment"}}
        next: {type: [string, "null"]}
    UnclearedPayment:
      type: object
      required: [gateway, transactionId, reference, orderId, orderName, date, shopCurrency, worth]
      properties:
        gateway: {type: string}
        transactionId: {type: string}
        reference: {type: [string, "null"]}
        orderId: {type: string}
        orderName: {type: [string, "null"]}
        date: {type: string, format: date}
        shopCurrency: {type: string}
        worth: {$ref: "#/components/schemas/Amount"}
    PayoutDismissal:
      type: object
      required: [reason]
      properties:
        reason: {type: string}
    Sales:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/DaySales"}}
        next: {$ref: "#/components/schemas/Next"}
    EInvoices:
      type: object
      required: [items, next]
      properties:
        items:
          type: array
          items:
            type: object
            required: [number, xml, refusal]
            properties:
              number: {type: string}
              xml: {type: [string, "null"]}
              refusal: {type: [string, "null"]}
        next: {$ref: "#/components/schemas/Next"}
    DaySales:
      type: object
      required: [date, currency, sales, refunds, fees]
      properties:
        date: {type: string, format: date}
        currency: {type: string, description: The shop's}
        sales: {$ref: "#/components/schemas/Amount"}
        refunds: {$ref: "#/components/schemas/Amount"}
        fees: {$ref: "#/components/schemas/Amount"}
    Journal:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/JournalEntry"}}
        next: {type: [string, "null"]}
    JournalEntry:
      type: object
      required: [number, date, happenedOn, reference, description, orderId, currency, postings]
      properties:
        number: {type: string}
        date: {type: string, format: date}
        happenedOn: {type: string, format: date}
        reference: {type: string}
        description: {type: string}
        orderId: {type: [string, "null"]}
        currency: {type: string}
        postings: {type: array, items: {$ref: "#/components/schemas/Posting"}}
    Posting:
      description: "A debit is positive. The account is the shop's name for ownAccount."
      type: object
      required: [account, ownAccount, amount, memo]
      properties:
        account: {type: string}
        ownAccount: {type: string}
        amount: {$ref: "#/components/schemas/Amount"}
        memo: {type: [string, "null"]}
    PairedJournal:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/PairedEntry"}}
        next: {type: [string, "null"]}
    PairedEntry:
      description: "The reference is a document's number, a transaction's or a payout's id, or a statement's gateway. The external one is the gateway's or the bank's."
      type: object
      required: [kind, date, reference, externalReference, orderId, orderName, gateway, dueDate, currency, pairs]
      properties:
        kind: {enum: [invoice, credit_note, payment, refund, payout, failed_payout, statement]}
        date: {type: string, format: date}
        reference: {type: string}
        externalReference: {type: [string, "null"]}
        orderId: {type: [string, "null"]}
        orderName: {type: [string, "null"]}
        gateway: {type: [string, "null"]}
        dueDate: {type: [string, "null"], format: date}
        currency: {type: string}
        pairs: {type: array, items: {$ref: "#/components/schemas/Pair"}}
    Pair:
      description: "A negative amount goes the other way. Revenue is net, and has a sale if it has a tax class and at most one tax."
      type: object
      required: [debit, credit, amount, memo, sale]
      properties:
        debit: {$ref: "#/components/schemas/PairSide"}
        credit: {$ref: "#/components/schemas/PairSide"}
        amount: {$ref: "#/components/schemas/Amount"}
        memo: {type: [string, "null"]}
        sale: {oneOf: [{$ref: "#/components/schemas/PairSale"}, {type: "null"}]}
    PairSide:
      description: "The account is the shop's name for ownAccount, which is just revenue for all revenue."
      type: object
      required: [account, ownAccount]
      properties:
        account: {type: string}
        ownAccount: {type: string}
    PairSale:
      description: "The key is one of revenueAccounts. The country is where the tax is owed or, with none, the place of supply."
      type: object
      required: [key, taxClass, country, tax, salesList, buyerTaxId, sellerCountry, sellerTaxId]
      properties:
        key: {type: string}
        taxClass: {$ref: "#/components/schemas/TaxClass"}
        country: {type: [string, "null"]}
        tax: {oneOf: [{$ref: "#/components/schemas/PairTax"}, {type: "null"}]}
        salesList: {type: boolean}
        buyerTaxId: {type: [string, "null"]}
        sellerCountry: {type: [string, "null"]}
        sellerTaxId: {type: [string, "null"]}
    PairTax:
      description: "It is debited as its sale is, and has no pair of its own. The rate is a fraction."
      type: object
      required: [credit, rate, amount]
      properties:
        credit: {$ref: "#/components/schemas/PairSide"}
        rate: {type: string}
        amount: {$ref: "#/components/schemas/Amount"}
    OpenItems:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/OpenItem"}}
        next: {type: [string, "null"]}
    OpenItem:
      description: "See month-end.md."
      type: object
      required: [ownAccount, kind, id, orderId, orderName, since, days, currency, amount]
      properties:
        ownAccount: {type: string}
        kind: {enum: [order, payment, unmatched, month, payout, failed, rest, gateway, statement]}
        id: {type: string}
        orderId: {type: [string, "null"]}
        orderName: {type: [string, "null"]}
        since: {type: string, format: date}
        days: {type: integer}
        currency: {type: string}
        amount: {$ref: "#/components/schemas/Amount"}
    AccountBalance:
      type: object
      required: [account, ownAccount, currency, opening, debits, credits, closing]
      properties:
        account: {type: string}
        ownAccount: {type: string}
        currency: {type: string}
        opening: {$ref: "#/components/schemas/Amount"}
        debits: {$ref: "#/components/schemas/Amount"}
        credits: {$ref: "#/components/schemas/Amount"}
        closing: {$ref: "#/components/schemas/Amount"}
        provenBy: {$ref: "#/components/schemas/Proof"}
    BalanceCheck:
      type: object
      required: [ownAccount, currency, balance, listed, items, agrees]
      properties:
        ownAccount: {type: string}
        currency: {type: string}
        balance: {$ref: "#/components/schemas/Amount"}
        listed: {$ref: "#/components/schemas/Amount"}
        items: {type: integer}
        agrees: {type: boolean, description: With BookOnce's own list}
        provenBy: {$ref: "#/components/schemas/Proof"}
    Aged:
      type: object
      required: [days, currency, orders, amount]
      properties:
        days: {type: string}
        currency: {type: string}
        orders: {type: integer}
        amount: {$ref: "#/components/schemas/Amount"}
    PaidOut:
      type: object
      required: [payoutId, date, reversal, reference, currency, amount, shopCurrency, shopAmount]
      properties:
        payoutId: {type: string}
        date: {type: string, format: date}
        reversal: {type: boolean}
        reference: {type: [string, "null"]}
        currency: {type: string}
        amount: {$ref: "#/components/schemas/Amount"}
        shopCurrency: {type: string}
        shopAmount: {$ref: "#/components/schemas/Amount"}
        happenedOn: {type: string, format: date}
        ownAccount: {type: string}
        gateway: {type: string, description: "For a transfer in a statement, whose id is in payoutId"}
    GiftCards:
      type: object
      required: [currency, opening, sold, spent, outstanding]
      properties:
        currency: {type: string}
        opening: {$ref: "#/components/schemas/Amount"}
        sold: {$ref: "#/components/schemas/Amount"}
        spent: {$ref: "#/components/schemas/Amount"}
        outstanding: {$ref: "#/components/schemas/Amount"}
    CurrencySums:
      type: object
      required: [currency, shopCurrency, invoices, creditNotes, total, taxes, gateways, fxDifference]
      properties:
        currency: {type: string}
        shopCurrency: {type: string}
        invoices: {$ref: "#/components/schemas/DocumentSums"}
        creditNotes: {$ref: "#/components/schemas/DocumentSums"}
        total: {$ref: "#/components/schemas/DocumentSums"}
        taxes: {type: array, items: {$ref: "#/components/schemas/Tax"}}
        gateways: {type: array, items: {$ref: "#/components/schemas/GatewaySums"}}
        fxDifference: {$ref: "#/components/schemas/Amount"}
        adjustmentTax: {$ref: "#/components/schemas/Amount"}

    OverallSums:
      type: object
      required: [shopCurrency, net, tax, total, fxDifference]
      properties:
        shopCurrency: {type: string}
        net: {$ref: "#/components/schemas/Amount"}
        tax: {$ref: "#/components/schemas/Amount"}
        total: {$ref: "#/components/schemas/Amount"}
        fxDifference: {$ref: "#/components/schemas/Amount"}
        sales: {$ref: "#/components/schemas/Amount"}
        ownTax: {$ref: "#/components/schemas/Amount"}

    DocumentSums:
      type: object
      required: [count, net, tax, total, shopTax, shopTotal]
      properties:
        count: {type: integer}
        net: {$ref: "#/components/schemas/Amount"}
        tax: {$ref: "#/components/schemas/Amount"}
        total: {$ref: "#/components/schemas/Amount"}
        shopTax: {$ref: "#/components/schemas/Amount"}
        shopTotal: {$ref: "#/components/schemas/Amount"}
    GatewaySums:
      type: object
      required: [gateway, count, received, refunded, net]
      properties:
        gateway: {type: string}
        count: {type: integer}
        received: {$ref: "#/components/schemas/Amount"}
        refunded: {$ref: "#/components/schemas/Amount"}
        net: {$ref: "#/components/schemas/Amount"}
    NumberRun:
      type: object
      required: [first, last, count]
      properties:
        first: {type: string}
        last: {type: string}
        count: {type: integer}
    Redriven:
      type: object
      required: [moved, left]
      properties:
        moved: {type: integer}
        left: {type: integer}
