AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: BookOnce books each order's stock, invoices, credit notes and payments exactly once.

Parameters:
  AlarmEmail:
    Type: String
    Default: ""
    AllowedPattern: ^([^@\s]+@[^@\s]+)?$
    Description: Who is told of alarms. Leave it empty to subscribe to the topic yourself.
  SnapStart:
    Type: String
    Default: PublishedVersions
    AllowedValues: [PublishedVersions, None]
    Description: None turns SnapStart off for ingest, in a region that lacks it.
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [7, 14, 30, 60, 90, 180, 365]
    Description: How long logs are kept.
  Concurrency:
    Type: Number
    Default: 2
    MinValue: 2
    MaxValue: 1000
    Description: The most workers on each of the three queues. 2 fits a new account's Lambda quota of 10. With a higher one, take up to a quarter of it.
  Paused:
    Type: String
    Default: "false"
    AllowedValues: ["false", "true"]
    Description: true stops all work on the books, for a restore. Webhooks are still accepted, and wait in the queue.
  DuplicateRatePercent:
    Type: Number
    Default: 10
    MinValue: 1
    MaxValue: 100
    Description: The duplicate rate that raises an alarm.
  WaitingOrders:
    Type: Number
    Default: 200
    MinValue: 1
    MaxValue: 1000
    Description: How many waiting orders in one shop raise an alarm. An open return counts as one.

Conditions:
  IsPaused: !Equals [!Ref Paused, "true"]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Globals:
  Function:
    CodeUri: functions/target/functions.zip
    Runtime: java25
    Architectures: [arm64]
    MemorySize: 1024
    Environment:
      Variables:
        STACK_NAME: !Ref AWS::StackName
        TABLE_NAME: !Ref Table
        BUCKET_NAME: !Ref Bucket
        CREDENTIALS_KEY: !GetAtt CredentialsKey.Arn
        SECRET_PREFIX: !Sub bookonce/${AWS::StackName}/
        STAND_IN_URL: "" # sam local invoke can override only what is declared

Resources:
  # ---- The books. They outlive the stack.

  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }
      TimeToLiveSpecification: { AttributeName: expires, Enabled: true }
      StreamSpecification: { StreamViewType: KEYS_ONLY }
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }
      SSESpecification: { SSEEnabled: true }

  # Unversioned, or erasure would leave the old versions behind. Objects under lines/ are parts of documents, and stay.
  Bucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: { SSEAlgorithm: AES256 }
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          - { Id: bodies, Prefix: bodies/, ExpirationInDays: 95, Status: Enabled }
          - { Id: replies, Prefix: replies/, ExpirationInDays: 2, Status: Enabled }

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt Bucket.Arn, !Sub "${Bucket.Arn}/*"]
            Condition: { Bool: { "aws:SecureTransport": "false" } }

  # ---- The credentials. They outlive the stack too. A row's partition is its kind, and so is part of its encryption context.
  # The kind "signing" is the part of the settings that verifies webhooks. "The move" takes what releases up to 0.2.0 put in
  # Secrets Manager to this table, and the rights to those secrets reach nothing once it has finished.

  # It has no backups, so that a deleted credential is gone and no restore brings an old one back.
  CredentialsTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${Table}-credentials # the functions and bookonce restore find it by this name
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }

  # KMS's default key policy leaves the rights to IAM.
  CredentialsKey:
    Type: AWS::KMS::Key
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Description: !Sub Encrypts the credentials of the BookOnce stack ${AWS::StackName}.

  # ---- Queues and the bus

  OrderQueue:
    Type: AWS::SQS::Queue
    Properties:
      FifoQueue: true
      DeduplicationScope: messageGroup
      FifoThroughputLimit: perMessageGroupId
      SqsManagedSseEnabled: true
      VisibilityTimeout: 720 # six times the function's time-out
      MessageRetentionPeriod: 1209600
      RedrivePolicy: { deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn, maxReceiveCount: 5 }

  DeadLetterQueue:
    Type: AWS::SQS::Queue
    Properties:
      FifoQueue: true
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600

  # A schedule repeats every job and every wake-up, so these two keep nothing for long and have no dead letters.
  JobQueue:
    Type: AWS::SQS::Queue
    Properties:
      FifoQueue: true
      ContentBasedDeduplication: true # EventBridge gives no id of its own
      DeduplicationScope: messageGroup
      FifoThroughputLimit: perMessageGroupId
      SqsManagedSseEnabled: true
      VisibilityTimeout: 310
      MessageRetentionPeriod: 1800

  RelayQueue:
    Type: AWS::SQS::Queue
    Properties:
      FifoQueue: true
      ContentBasedDeduplication: true # EventBridge gives no id of its own
      DeduplicationScope: messageGroup
      FifoThroughputLimit: perMessageGroupId
      SqsManagedSseEnabled: true
      VisibilityTimeout: 310
      MessageRetentionPeriod: 600

  # The schedules go through the queues, so that Concurrency limits them too.
  ReconcileSchedule:
    Type: AWS::Events::Rule
    Properties:
      ScheduleExpression: rate(5 minutes)
      Targets:
        - { Id: queue, Arn: !GetAtt JobQueue.Arn, SqsParameters: { MessageGroupId: schedule } }

  ReconcileSchedulePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref JobQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: events.amazonaws.com }
            Action: sqs:SendMessage
            Resource: !GetAtt JobQueue.Arn
            Condition: { ArnEquals: { "aws:SourceArn": !GetAtt ReconcileSchedule.Arn } }

  RelaySchedule:
    Type: AWS::Events::Rule
    Properties:
      ScheduleExpression: rate(1 minute)
      Targets:
        - { Id: queue, Arn: !GetAtt RelayQueue.Arn, SqsParameters: { MessageGroupId: schedule } }

  RelaySchedulePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref RelayQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: events.amazonaws.com }
            Action: sqs:SendMessage
            Resource: !GetAtt RelayQueue.Arn
            Condition: { ArnEquals: { "aws:SourceArn": !GetAtt RelaySchedule.Arn } }

  Bus:
    Type: AWS::Events::EventBus
    Properties:
      Name: !Ref AWS::StackName

  # ---- Two gateways, so that the api function can be told the webhooks' address without referring to itself

  WebhookGateway:
    Type: AWS::Serverless::HttpApi
    Properties:
      Name: !Sub ${AWS::StackName}-webhooks
      # Far above any sale, and within the smallest region's quota. It bounds what a stranger's flood can cost.
      DefaultRouteSettings: { ThrottlingRateLimit: 2000, ThrottlingBurstLimit: 1250 }

  ApiGateway:
    Type: AWS::Serverless::HttpApi
    Properties:
      Name: !Sub ${AWS::StackName}-api
      Auth: { EnableIamAuthorizer: true, DefaultAuthorizer: AWS_IAM }

  # ---- Functions. Logs stay Text: each line is already JSON, which the metrics and the tally read as it is.
  # Queue and stream mappings are written out, because SAM's events would grant every queue and stream in the account.

  # SAM lets every function create log groups. A line that arrives after the stack is deleted or rolled back would
  # then bring its group back, and the next deploy would fail on the name.
  NoNewLogGroups:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Action: logs:CreateLogGroup
            Resource: "*"

  # What process, reconcile and api share: the books, the order queue, and the means to call the shops.
  BookkeepingPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: ["dynamodb:BatchGetItem", "dynamodb:Query", "dynamodb:PutItem", "dynamodb:DeleteItem"]
            Resource: !GetAtt Table.Arn
          - Effect: Allow
            Action: s3:GetObject
            Resource: !Sub ${Bucket.Arn}/lines/*
          - Effect: Allow
            Action: sqs:SendMessage
            Resource: !GetAtt OrderQueue.Arn
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !GetAtt CredentialsTable.Arn
            Condition: { "ForAllValues:StringEquals": { "dynamodb:LeadingKeys": [shops, defaults, tokens, move] } }
          - Effect: Allow
            Action: kms:Decrypt
            Resource: !GetAtt CredentialsKey.Arn
            Condition: { StringEquals: { "kms:EncryptionContext:kind": [shops, defaults, tokens] } }
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !GetAtt CredentialsTable.Arn
            Condition: { "ForAllValues:StringEquals": { "dynamodb:LeadingKeys": [tokens] } }
          - Effect: Allow
            Action: kms:GenerateDataKey
            Resource: !GetAtt CredentialsKey.Arn
            Condition: { StringEquals: { "kms:EncryptionContext:kind": [tokens] } }
          - Effect: Allow # until the move
            Action: secretsmanager:GetSecretValue
            Resource:
              - !Sub arn:${AWS::Partition}:secretsmanager:${AWS::Region}:${AWS::AccountId}:secret:bookonce/${AWS::StackName}/shops/*
              - !Sub arn:${AWS::Partition}:secretsmanager:${AWS::Region}:${AWS::AccountId}:secret:bookonce/${AWS::StackName}/tokens/*

  # What it takes to save a shop's settings and to delete them.
  SaveShopsPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !GetAtt CredentialsTable.Arn
            Condition: { "ForAllValues:StringEquals": { "dynamodb:LeadingKeys": [shops, defaults, tokens, erp-keys, move] } }
          - Effect: Allow
            Action: kms:Decrypt
            Resource: !GetAtt CredentialsKey.Arn
            Condition: { StringEquals: { "kms:EncryptionContext:kind": [shops, defaults, tokens, erp-keys] } }
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !GetAtt CredentialsTable.Arn
            Condition: { "ForAllValues:StringEquals": { "dynamodb:LeadingKeys": [shops, signing, tokens, erp-keys, move] } }
          - Effect: Allow
            Action: kms:GenerateDataKey
            Resource: !GetAtt CredentialsKey.Arn
            Condition: { StringEquals: { "kms:EncryptionContext:kind": [shops, signing, tokens, erp-keys] } }
          - Effect: Allow
            Action: dynamodb:DeleteItem
            Resource: !GetAtt CredentialsTable.Arn
            Condition: { "ForAllValues:StringEquals": { "dynamodb:LeadingKeys": [shops, signing, tokens, erp-keys] } }
          - Effect: Allow # until the move
            Action: ["secretsmanager:GetSecretValue", "secretsmanager:DeleteSecret"]
            Resource: !Sub arn:${AWS::Partition}:secretsmanager:${AWS::Region}:${AWS::AccountId}:secret:bookonce/${AWS::StackName}/*

  Ingest:
    Type: AWS::Serverless::Function
    Properties:
      Description: Verifies a webhook, enqueues it and answers.
      Handler: dev.bookonce.lambda.IngestHandler
      Timeout: 10
      MemorySize: 1769 # one whole core
      AutoPublishAlias: live
      AutoPublishAliasAllProperties: true
      SnapStart: { ApplyOn: !Ref SnapStart }
      VersionDescription: !Sub SnapStart ${SnapStart} # so that changing only the parameter publishes a version
      LoggingConfig: { LogFormat: Text, LogGroup: !Ref IngestLog }
      Environment:
        Variables:
          ORDER_QUEUE_URL: !Ref OrderQueue
          # Lambda may stop at the first compiler, which takes twice as long over a warm request. The priming pays for the second.
          # With no traps, a branch that the priming missed throws no compiled code away during the first request.
          JAVA_TOOL_OPTIONS: -XX:+TieredCompilation -XX:TieredStopAtLevel=4 -XX:PerMethodTrapLimit=0 -XX:PerBytecodeTrapLimit=0
      Events:
        Webhook:
          Type: HttpApi
          Properties: { ApiId: !Ref WebhookGateway, Method: POST, Path: /webhooks/shopify }
        WooCommerceWebhook:
          Type: HttpApi
          Properties: { ApiId: !Ref WebhookGateway, Method: POST, Path: "/webhooks/woocommerce/{domain}" }
      Policies:
        - !Ref NoNewLogGroups
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: dynamodb:BatchGetItem
              Resource: !GetAtt Table.Arn
              Condition: { "ForAllValues:StringEquals": { "dynamodb:LeadingKeys": [shops, defaults] } }
            - Effect: Allow
              Action: dynamodb:BatchGetItem
              Resource: !GetAtt CredentialsTable.Arn
              Condition: { "ForAllValues:StringEquals": { "dynamodb:LeadingKeys": [signing, move] } }
            - Effect: Allow
              Action: kms:Decrypt
              Resource: !GetAtt CredentialsKey.Arn
              Condition: { StringEquals: { "kms:EncryptionContext:kind": [signing] } }
            - Effect: Allow # until the move
              Action: secretsmanager:GetSecretValue
              Resource: !Sub arn:${AWS::Partition}:secretsmanager:${AWS::Region}:${AWS::AccountId}:secret:bookonce/${AWS::StackName}/shops/*
            - Effect: Allow
              Action: s3:PutObject
              Resource: !Sub ${Bucket.Arn}/bodies/*
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: !GetAtt OrderQueue.Arn

  Process:
    Type: AWS::Serverless::Function
    Properties:
      Description: Reads an order from its shop and books what is missing.
      Handler: dev.bookonce.lambda.ProcessHandler
      Timeout: 120
      LoggingConfig: { LogFormat: Text, LogGroup: !Ref ProcessLog }
      Environment:
        Variables:
          ORDER_QUEUE_URL: !Ref OrderQueue
          JOB_QUEUE_URL: !Ref JobQueue
      Policies:
        - !Ref NoNewLogGroups
        - !Ref BookkeepingPolicy
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow # to start a throttled shop's catch-up
              Action: sqs:SendMessage
              Resource: !GetAtt JobQueue.Arn
            - Effect: Allow
              Action: ["sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"]
              Resource: !GetAtt OrderQueue.Arn
            - Effect: Allow
              Action: ["s3:GetObject", "s3:DeleteObject"]
              Resource: !Sub ${Bucket.Arn}/bodies/*
            - Effect: Allow # erasure
              Action: s3:DeleteObject
              Resource: [!Sub "${Bucket.Arn}/replies/*", !Sub "${Bucket.Arn}/carried/*"]
            - Effect: Allow
              Action: s3:PutObject
              Resource: !Sub ${Bucket.Arn}/lines/*
            - Effect: Allow # without it, S3 answers for an erased body with 403 and not with NoSuchKey
              Action: s3:ListBucket
              Resource: !GetAtt Bucket.Arn

  ProcessOrders:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      Enabled: !If [IsPaused, false, true]
      FunctionName: !Ref Process
      EventSourceArn: !GetAtt OrderQueue.Arn
      BatchSize: 10
      FunctionResponseTypes: [ReportBatchItemFailures]
      ScalingConfig: { MaximumConcurrency: !Ref Concurrency }

  Reconcile:
    Type: AWS::Serverless::Function
    Properties:
      Description: Sweeps, retries, back-fills and audits each shop.
      Handler: dev.bookonce.lambda.ReconcileHandler
      Timeout: 300
      LoggingConfig: { LogFormat: Text, LogGroup: !Ref ReconcileLog }
      Environment:
        Variables:
          ORDER_QUEUE_URL: !Ref OrderQueue
          JOB_QUEUE_URL: !Ref JobQueue
          BUS_NAME: !Ref Bus
          WEBHOOK_URL: !Sub https://${WebhookGateway}.execute-api.${AWS::Region}.${AWS::URLSuffix}/webhooks/shopify
      Policies:
        - !Ref NoNewLogGroups
        - !Ref BookkeepingPolicy
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: ["sqs:SendMessage", "sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"]
              Resource: !GetAtt JobQueue.Arn
            - Effect: Allow
              Action: ["s3:GetObject", "s3:PutObject", "s3:DeleteObject"]
              Resource: !Sub ${Bucket.Arn}/carried/*
            - Effect: Allow
              Action: s3:PutObject
              Resource: !Sub ${Bucket.Arn}/lines/*
            - Effect: Allow # the audit calls the ERPs
              Action: dynamodb:BatchGetItem
              Resource: !GetAtt CredentialsTable.Arn
              Condition: { "ForAllValues:StringEquals": { "dynamodb:LeadingKeys": [erp-keys] } }
            - Effect: Allow
              Action: kms:Decrypt
              Resource: !GetAtt CredentialsKey.Arn
              Condition: { StringEquals: { "kms:EncryptionContext:kind": [erp-keys] } }
            - Effect: Allow # the move
              Action: dynamodb:PutItem
              Resource: !GetAtt CredentialsTable.Arn
              Condition: { "ForAllValues:StringEquals": { "dynamodb:LeadingKeys": [shops, signing, erp-keys, move] } }
            - Effect: Allow
              Action: kms:GenerateDataKey
              Resource: !GetAtt CredentialsKey.Arn
              Condition: { StringEquals: { "kms:EncryptionContext:kind": [shops, signing, erp-keys] } }
            - Effect: Allow # until the move
              Action: ["secretsmanager:GetSecretValue", "secretsmanager:DeleteSecret"]
              Resource: !Sub arn:${AWS::Partition}:secretsmanager:${AWS::Region}:${AWS::AccountId}:secret:bookonce/${AWS::StackName}/*
            - Effect: Allow
              Action: s3:ListBucket
              Resource: !GetAtt Bucket.Arn
            - Effect: Allow # each change of a shop's standing
              Action: events:PutEvents
              Resource: !GetAtt Bus.Arn

  ReconcileJobs:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      Enabled: !If [IsPaused, false, true]
      FunctionName: !Ref Reconcile
      EventSourceArn: !GetAtt JobQueue.Arn
      BatchSize: 1
      ScalingConfig: { MaximumConcurrency: !Ref Concurrency }

  Relay:
    Type: AWS::Serverless::Function
    Properties:
      Description: Sends the feed to the bus and to each shop's destinations.
      Handler: dev.bookonce.lambda.RelayHandler
      Timeout: 300 # An Odoo may take only one call a second
      LoggingConfig: { LogFormat: Text, LogGroup: !Ref RelayLog }
      Environment:
        Variables:
          RELAY_QUEUE_URL: !Ref RelayQueue
          BUS_NAME: !Ref Bus
      Policies:
        - !Ref NoNewLogGroups
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: ["dynamodb:BatchGetItem", "dynamodb:Query"]
              Resource: !GetAtt Table.Arn
            - Effect: Allow # its cursors, each order's record of pushes, and the mark on a shop whose destination fails
              Action: dynamodb:PutItem
              Resource: !GetAtt Table.Arn
              Condition: { "ForAllValues:StringLike": { "dynamodb:LeadingKeys": ["*#state", "*#order#*", attention] } }
            - Effect: Allow # its list of retries
              Action: ["dynamodb:PutItem", "dynamodb:DeleteItem"]
              Resource: !GetAtt Table.Arn
              Condition: { "ForAllValues:StringEquals": { "dynamodb:LeadingKeys": [relay] } }
            - Effect: Allow
              Action: ["dynamodb:DescribeStream", "dynamodb:GetShardIterator", "dynamodb:GetRecords"]
              Resource: !GetAtt Table.StreamArn
            - Effect: Allow # it cannot be narrowed to one table
              Action: dynamodb:ListStreams
              Resource: "*"
            - Effect: Allow
              Action: ["sqs:SendMessage", "sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"]
              Resource: !GetAtt RelayQueue.Arn
            - Effect: Allow
              Action: dynamodb:BatchGetItem
              Resource: !GetAtt CredentialsTable.Arn
              Condition: { "ForAllValues:StringEquals": { "dynamodb:LeadingKeys": [shops, defaults, erp-keys, move] } }
            - Effect: Allow
              Action: kms:Decrypt
              Resource: !GetAtt CredentialsKey.Arn
              Condition: { StringEquals: { "kms:EncryptionContext:kind": [shops, defaults, erp-keys] } }
            - Effect: Allow # until the move
              Action: secretsmanager:GetSecretValue
              Resource:
                - !Sub arn:${AWS::Partition}:secretsmanager:${AWS::Region}:${AWS::AccountId}:secret:bookonce/${AWS::StackName}/shops/*
                - !Sub arn:${AWS::Partition}:secretsmanager:${AWS::Region}:${AWS::AccountId}:secret:bookonce/${AWS::StackName}/erp-keys/*
            - Effect: Allow
              Action: s3:GetObject
              Resource: !Sub ${Bucket.Arn}/lines/*
            - Effect: Allow
              Action: events:PutEvents
              Resource: !GetAtt Bus.Arn

  # The stream only says that a feed has grown. The shop's next job makes up for a record that is given up on.
  RelayStream:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      Enabled: !If [IsPaused, false, true]
      FunctionName: !Ref Relay
      EventSourceArn: !GetAtt Table.StreamArn
      StartingPosition: TRIM_HORIZON
      BatchSize: 100
      MaximumRetryAttempts: 2
      FilterCriteria:
        Filters:
          - Pattern: '{"dynamodb": {"Keys": {"sk": {"S": ["counters"]}}}}'

  RelayWakeUps:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      Enabled: !If [IsPaused, false, true]
      FunctionName: !Ref Relay
      EventSourceArn: !GetAtt RelayQueue.Arn
      BatchSize: 1
      ScalingConfig: { MaximumConcurrency: !Ref Concurrency }

  Api:
    Type: AWS::Serverless::Function
    Properties:
      Description: Serves /v1 to the ERP, the command and the console.
      Handler: dev.bookonce.lambda.ApiHandler
      Timeout: 29
      MemorySize: 1769
      LoggingConfig: { LogFormat: Text, LogGroup: !Ref ApiLog }
      Environment:
        Variables:
          ORDER_QUEUE_URL: !Ref OrderQueue
          DEAD_LETTER_QUEUE_URL: !Ref DeadLetterQueue
          JOB_QUEUE_URL: !Ref JobQueue
          RELAY_QUEUE_URL: !Ref RelayQueue
          WEBHOOK_URL: !Sub https://${WebhookGateway}.execute-api.${AWS::Region}.${AWS::URLSuffix}/webhooks/shopify
      Events:
        V1:
          Type: HttpApi
          Properties: { ApiId: !Ref ApiGateway, Method: ANY, Path: "/v1/{proxy+}" }
      Policies:
        - !Ref NoNewLogGroups
        - !Ref BookkeepingPolicy
        - !Ref SaveShopsPolicy
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !GetAtt CredentialsTable.Arn
              Condition: { "ForAllValues:StringEquals": { "dynamodb:LeadingKeys": [defaults] } }
            - Effect: Allow
              Action: kms:GenerateDataKey
              Resource: !GetAtt CredentialsKey.Arn
              Condition: { StringEquals: { "kms:EncryptionContext:kind": [defaults] } }
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: [!GetAtt JobQueue.Arn, !GetAtt RelayQueue.Arn]
            - Effect: Allow
              Action: ["sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"]
              Resource: !GetAtt DeadLetterQueue.Arn
            - Effect: Allow
              Action: s3:GetObject
              Resource: [!Sub "${Bucket.Arn}/bodies/*", !Sub "${Bucket.Arn}/replies/*", !Sub "${Bucket.Arn}/carried/*"]
            - Effect: Allow
              Action: s3:PutObject
              Resource: [!Sub "${Bucket.Arn}/lines/*", !Sub "${Bucket.Arn}/replies/*"]
            - Effect: Allow # a purge
              Action: s3:DeleteObject
              Resource: [!Sub "${Bucket.Arn}/bodies/*", !Sub "${Bucket.Arn}/lines/*", !Sub "${Bucket.Arn}/carried/*", !Sub "${Bucket.Arn}/replies/*"]
            - Effect: Allow
              Action: s3:ListBucket
              Resource: !GetAtt Bucket.Arn

  Connect:
    Type: AWS::Serverless::Function
    Properties:
      Description: Serves the pages on which a merchant connects a shop.
      Handler: dev.bookonce.lambda.ConnectHandler
      Timeout: 55 # past the gateway's 30 seconds, so that a slow shop's connection is finished all the same
      MemorySize: 1769
      LoggingConfig: { LogFormat: Text, LogGroup: !Ref ConnectLog }
      Environment:
        Variables:
          JOB_QUEUE_URL: !Ref JobQueue
          # The gateway refers to this function, so the function takes the gateway's id from each request.
          WEBHOOK_URL: !Sub https://{gateway}.execute-api.${AWS::Region}.${AWS::URLSuffix}/webhooks/shopify
      Events:
        Pages:
          Type: HttpApi
          Properties:
            ApiId: !Ref WebhookGateway
            Method: ANY
            Path: "/connect/{proxy+}"
            # Low, so that a flood of these pages does not take the functions that webhooks need.
            RouteSettings: { ThrottlingRateLimit: 10, ThrottlingBurstLimit: 20 }
      Policies:
        - !Ref NoNewLogGroups
        - !Ref SaveShopsPolicy
        - Version: "2012-10-17"
          Statement: # It reads no order, no entry and no object of the bucket.
            - Effect: Allow
              Action: dynamodb:BatchGetItem
              Resource: !GetAtt Table.Arn
              Condition: { "ForAllValues:StringLike": { "dynamodb:LeadingKeys": ["invitation#*", shops, defaults, "seller#*", "address#*", "*#state"] } }
            - Effect: Allow # for an address or a prefix that is taken
              Action: dynamodb:Query
              Resource: !GetAtt Table.Arn
              Condition: { "ForAllValues:StringLike": { "dynamodb:LeadingKeys": [shops, "tenant#*", "seller#*", "*#documents"] } }
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !GetAtt Table.Arn
              Condition: { "ForAllValues:StringLike": { "dynamodb:LeadingKeys": ["invitation#*", shops, schedule, attention, "tenant#*", "seller#*", "address#*", "*#state"] } }
            - Effect: Allow # its locks
              Action: dynamodb:DeleteItem
              Resource: !GetAtt Table.Arn
              Condition: { "ForAllValues:StringLike": { "dynamodb:LeadingKeys": ["seller#*", "address#*"] } }
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: !GetAtt JobQueue.Arn

  Tally:
    Type: AWS::Serverless::Function
    Properties:
      Description: Counts each shop's deliveries from the logs, so that a duplicate costs the processor no write.
      Handler: dev.bookonce.lambda.TallyHandler
      Timeout: 55 # with no retries, so that only one runs at a time
      EventInvokeConfig: { MaximumRetryAttempts: 0, MaximumEventAgeInSeconds: 60 }
      LoggingConfig: { LogFormat: Text, LogGroup: !Ref TallyLog }
      Environment:
        Variables:
          LOG_GROUPS: !Sub ${IngestLog},${ProcessLog}
      Events:
        Schedule:
          Type: Schedule
          Properties: { Schedule: rate(1 minute), State: !If [IsPaused, DISABLED, ENABLED] }
      Policies:
        - !Ref NoNewLogGroups
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: ["dynamodb:BatchGetItem", "dynamodb:PutItem"]
              Resource: !GetAtt Table.Arn
              Condition: { "ForAllValues:StringLike": { "dynamodb:LeadingKeys": [tally, "*#tallies", "*#order#*", "*#arrived"] } }
            - Effect: Allow # to pass over a purged shop, and to know an order that has no row
              Action: dynamodb:BatchGetItem
              Resource: !GetAtt Table.Arn
              Condition: { "ForAllValues:StringLike": { "dynamodb:LeadingKeys": [shops, "*#orders"] } }
            - Effect: Allow # to mark a shop whose webhooks are refused, and to end its rest
              Action: dynamodb:PutItem
              Resource: !GetAtt Table.Arn
              Condition: { "ForAllValues:StringLike": { "dynamodb:LeadingKeys": ["*#tallies", attention, "*#state"] } }
            - Effect: Allow
              Action: logs:FilterLogEvents
              Resource: [!GetAtt IngestLog.Arn, !GetAtt ProcessLog.Arn]

  IngestLog:
    Type: AWS::Logs::LogGroup
    Properties: { LogGroupName: !Sub "/bookonce/${AWS::StackName}/ingest", RetentionInDays: !Ref LogRetentionDays }

  ProcessLog:
    Type: AWS::Logs::LogGroup
    Properties: { LogGroupName: !Sub "/bookonce/${AWS::StackName}/process", RetentionInDays: !Ref LogRetentionDays }

  ReconcileLog:
    Type: AWS::Logs::LogGroup
    Properties: { LogGroupName: !Sub "/bookonce/${AWS::StackName}/reconcile", RetentionInDays: !Ref LogRetentionDays }

  RelayLog:
    Type: AWS::Logs::LogGroup
    Properties: { LogGroupName: !Sub "/bookonce/${AWS::StackName}/relay", RetentionInDays: !Ref LogRetentionDays }

  ApiLog:
    Type: AWS::Logs::LogGroup
    Properties: { LogGroupName: !Sub "/bookonce/${AWS::StackName}/api", RetentionInDays: !Ref LogRetentionDays }

  ConnectLog:
    Type: AWS::Logs::LogGroup
    Properties: { LogGroupName: !Sub "/bookonce/${AWS::StackName}/connect", RetentionInDays: !Ref LogRetentionDays }

  TallyLog:
    Type: AWS::Logs::LogGroup
    Properties: { LogGroupName: !Sub "/bookonce/${AWS::StackName}/tally", RetentionInDays: !Ref LogRetentionDays }

  # ---- Who may call /v1. Attach these to your own roles.

  ReaderPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      # Another description would replace the policy, which users have attached by hand.
      Description: Reads every shop's feed, documents and stock from BookOnce.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: execute-api:Invoke
            Resource:
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/GET/v1/health
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/GET/v1/shops/*/feed
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/GET/v1/shops/*/entries
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/GET/v1/shops/*/journal
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/GET/v1/shops/*/documents/*
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/GET/v1/shops/*/stock

  OperatorPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Does everything that the bookonce command and the console can.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: execute-api:Invoke
            Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/*
          - Effect: Allow
            Action: cloudformation:DescribeStacks
            Resource: !Ref AWS::StackId

  TenantPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Reaches the shops of the tenant that the caller's bookonce-tenant tag names.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          # A star matches slashes too. So each method is named, and a slash ends the tenant, or t-1 would match t-17.
          - Effect: Allow
            Action: execute-api:Invoke
            Resource:
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/GET/v1/tenants/${!aws:PrincipalTag/bookonce-tenant}/*
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/POST/v1/tenants/${!aws:PrincipalTag/bookonce-tenant}/*
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/PUT/v1/tenants/${!aws:PrincipalTag/bookonce-tenant}/*
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/PATCH/v1/tenants/${!aws:PrincipalTag/bookonce-tenant}/*
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/DELETE/v1/tenants/${!aws:PrincipalTag/bookonce-tenant}/*
          - Effect: Deny # a path that could be decoded or shortened into another tenant's
            Action: execute-api:Invoke
            Resource:
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/*/v1/tenants/*/../*
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/*/v1/tenants/*/..
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGateway}/$default/*/v1/tenants/*%*
          - Effect: Allow
            Action: cloudformation:DescribeStacks
            Resource: !Ref AWS::StackId

  # ---- Alarms

  # Not encrypted: CloudWatch cannot publish under the key that AWS manages, and an alarm holds nothing private.
  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties: { TopicArn: !Ref AlarmTopic, Protocol: email, Endpoint: !Ref AlarmEmail }

  DuplicateRateAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        A shop is sending many deliveries again. None is booked twice. First, look at ingest latency on the
        dashboard. See docs/operations.md#duplicate-rate
      Metrics:
        - Id: result
          Expression: IF(accepted >= 50, 100 * (FILL(seen, 0) + FILL(dropped, 0)) / accepted, 0)
        - Id: accepted
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 900
            Metric:
              Namespace: BookOnce
              MetricName: DeliveriesAccepted
              Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
        - Id: seen
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 900
            Metric:
              Namespace: BookOnce
              MetricName: Duplicates
              Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
        - Id: dropped
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 900
            Metric:
              Namespace: AWS/SQS
              MetricName: NumberOfDeduplicatedSentMessages
              Dimensions: [{ Name: QueueName, Value: !GetAtt OrderQueue.QueueName }]
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: !Ref DuplicateRatePercent
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  IngestLatencyAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        Webhooks are answered slowly, and a shop may give up after 5 seconds. First, compare the gateway's latency with
        the handler's on the dashboard. See docs/operations.md#ingest-latency
      Namespace: AWS/ApiGateway
      MetricName: Latency
      Dimensions: [{ Name: ApiId, Value: !Ref WebhookGateway }]
      ExtendedStatistic: p99
      Period: 300
      EvaluationPeriods: 3
      DatapointsToAlarm: 2
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 3000
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  IngestFailuresAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        Webhooks are being answered with 5xx. First, look for ingest.failed in the ingest log. See
        docs/operations.md#ingest-failures
      Metrics:
        - Id: result
          Expression: MAX([FILL(handler, 0), FILL(gateway, 0)])
        - Id: handler
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 300
            Metric:
              Namespace: BookOnce
              MetricName: IngestFailures
              Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
        - Id: gateway
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 300
            Metric:
              Namespace: AWS/ApiGateway
              MetricName: 5xx
              Dimensions: [{ Name: ApiId, Value: !Ref WebhookGateway }]
      EvaluationPeriods: 3
      DatapointsToAlarm: 2
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  RefusedSignaturesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        Webhooks are being refused with 401. First, read the cause of ingest.refused in the ingest log. See
        docs/operations.md#refused-signatures
      Namespace: BookOnce
      MetricName: DeliveriesRefused
      Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
      Statistic: Sum
      Period: 900
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  QueueAgeAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        A message has waited 15 minutes to be booked. First, look for process.failed in the process log. See
        docs/operations.md#queue-age
      Namespace: AWS/SQS
      MetricName: ApproximateAgeOfOldestMessage
      Dimensions: [{ Name: QueueName, Value: !GetAtt OrderQueue.QueueName }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 900
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  DeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        BookOnce has given up on a message. First, look for process.failed in the process log. See
        docs/operations.md#dead-letters
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{ Name: QueueName, Value: !GetAtt DeadLetterQueue.QueueName }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  SilentReconcilerAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        No shop has been swept for 15 minutes. First, look for reconcile.scheduled in the reconcile log. See
        docs/operations.md#silent-reconciler
      Namespace: BookOnce
      MetricName: ReconcileRuns
      Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 3
      ComparisonOperator: LessThanThreshold
      Threshold: 1
      TreatMissingData: breaching
      AlarmActions: [!Ref AlarmTopic]

  LateSweepsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        A shop has waited 15 minutes for its sweep, so the workers cannot keep up. First, raise Concurrency. See
        docs/operations.md#late-sweeps
      Namespace: BookOnce
      MetricName: OldestSweep
      Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
      Statistic: Maximum
      Period: 900
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 900
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  ReconcileFailuresAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        A shop's job keeps failing. First, look for reconcile.failed in the reconcile log. See
        docs/operations.md#reconcile-failures
      Metrics:
        - Id: result
          Expression: FILL(caught, 0) + FILL(crashed, 0)
        - Id: caught
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 300
            Metric:
              Namespace: BookOnce
              MetricName: ReconcileFailures
              Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
        - Id: crashed
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 300
            Metric:
              Namespace: AWS/Lambda
              MetricName: Errors
              Dimensions: [{ Name: FunctionName, Value: !Ref Reconcile }]
      EvaluationPeriods: 3
      DatapointsToAlarm: 2
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  RelayFailuresAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        The relay itself keeps failing. First, look for relay.failed in the relay log. See
        docs/operations.md#relay-failures
      Metrics:
        - Id: result
          Expression: FILL(caught, 0) + FILL(crashed, 0)
        - Id: caught
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 300
            Metric:
              Namespace: BookOnce
              MetricName: RelayFailures
              Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
        - Id: crashed
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 300
            Metric:
              Namespace: AWS/Lambda
              MetricName: Errors
              Dimensions: [{ Name: FunctionName, Value: !Ref Relay }]
      EvaluationPeriods: 3
      DatapointsToAlarm: 2
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  HeldOrdersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        An order or a payout needs a person. First, run bookonce status. See docs/operations.md#held-orders
      Namespace: BookOnce
      MetricName: OrdersHeld
      Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
      Statistic: Maximum
      Period: 900
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  WaitingOrdersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        One shop has had many orders waiting for an hour. First, run bookonce status. See
        docs/operations.md#waiting-orders
      Namespace: BookOnce
      MetricName: OrdersWaiting
      Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
      Statistic: Maximum
      Period: 900
      EvaluationPeriods: 4
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: !Ref WaitingOrders
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  AuditFindingsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        A shop's last audit found a fault in the books. First, run bookonce audit. See
        docs/operations.md#audit-findings
      Namespace: BookOnce
      MetricName: AuditFindings
      Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
      Statistic: Maximum
      Period: 900
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  LostSubscriptionAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        A shop removed, disabled or refused a webhook subscription. First, run bookonce shop check. See
        docs/operations.md#lost-subscription
      Namespace: BookOnce
      MetricName: SubscriptionsLost
      Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
      Statistic: Sum
      Period: 900
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  DeadTokenAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        A shop refuses its token or key, or its app lacks a scope. First, run bookonce status. See
        docs/operations.md#dead-token
      Namespace: BookOnce
      MetricName: DeadTokens
      Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
      Statistic: Sum
      Period: 900
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  StalledDestinationAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        A destination has stopped, or keeps failing. First, run bookonce status. See
        docs/operations.md#stalled-destination
      Namespace: BookOnce
      MetricName: DestinationsStalled
      Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
      Statistic: Maximum
      Period: 900
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  PrivacyRequestAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        A customer has asked for their data, which is due within 30 days. First, look for privacy.requested in the
        process log. See docs/operations.md#privacy-request
      Namespace: BookOnce
      MetricName: PrivacyRequests
      Dimensions: [{ Name: Stack, Value: !Ref "AWS::StackName" }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Properties:
      DashboardName: !Sub ${AWS::StackName}-${AWS::Region}
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Deliveries", "region": "${AWS::Region}", "stat": "Sum", "period": 300, "metrics": [
              ["BookOnce", "DeliveriesAccepted", "Stack", "${AWS::StackName}"],
              ["BookOnce", "DeliveriesRefused", "Stack", "${AWS::StackName}"],
              ["BookOnce", "EntriesBooked", "Stack", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Duplicate rate, %", "region": "${AWS::Region}", "stat": "Sum", "period": 300, "metrics": [
              [{"id": "rate", "label": "duplicates", "expression": "100 * (FILL(seen, 0) + FILL(dropped, 0)) / accepted"}],
              ["BookOnce", "DeliveriesAccepted", "Stack", "${AWS::StackName}", {"id": "accepted", "visible": false}],
              ["BookOnce", "Duplicates", "Stack", "${AWS::StackName}", {"id": "seen", "visible": false}],
              ["AWS/SQS", "NumberOfDeduplicatedSentMessages", "QueueName", "${OrderQueue.QueueName}", {"id": "dropped", "visible": false}]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Ingest latency, p99", "region": "${AWS::Region}", "stat": "p99", "period": 300, "metrics": [
              ["AWS/ApiGateway", "Latency", "ApiId", "${WebhookGateway}", {"label": "gateway"}],
              ["BookOnce", "IngestLatency", "Stack", "${AWS::StackName}", {"label": "handler"}]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Oldest message, seconds", "region": "${AWS::Region}", "stat": "Maximum", "period": 300, "metrics": [
              ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${OrderQueue.QueueName}", {"label": "orders"}],
              ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${JobQueue.QueueName}", {"label": "jobs"}],
              ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${RelayQueue.QueueName}", {"label": "wake-ups"}]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Messages queued", "region": "${AWS::Region}", "stat": "Maximum", "period": 300, "metrics": [
              ["AWS/SQS", "ApproximateNumberOfMessagesVisible", "QueueName", "${OrderQueue.QueueName}", {"label": "orders"}],
              ["AWS/SQS", "ApproximateNumberOfMessagesVisible", "QueueName", "${DeadLetterQueue.QueueName}", {"label": "dead letters"}]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Open in the worst shop", "region": "${AWS::Region}", "stat": "Maximum", "period": 300, "metrics": [
              ["BookOnce", "OrdersHeld", "Stack", "${AWS::StackName}"],
              ["BookOnce", "OrdersWaiting", "Stack", "${AWS::StackName}"],
              ["BookOnce", "AuditFindings", "Stack", "${AWS::StackName}"],
              ["BookOnce", "DestinationsStalled", "Stack", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Shops", "region": "${AWS::Region}", "stat": "Sum", "period": 300, "metrics": [
              ["BookOnce", "ReconcileRuns", "Stack", "${AWS::StackName}"],
              ["BookOnce", "DeadTokens", "Stack", "${AWS::StackName}"],
              ["BookOnce", "SubscriptionsLost", "Stack", "${AWS::StackName}"],
              ["BookOnce", "PrivacyRequests", "Stack", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Failures", "region": "${AWS::Region}", "stat": "Sum", "period": 300, "metrics": [
              ["BookOnce", "IngestFailures", "Stack", "${AWS::StackName}"],
              ["BookOnce", "ProcessFailures", "Stack", "${AWS::StackName}"],
              ["BookOnce", "ReconcileFailures", "Stack", "${AWS::StackName}"],
              ["BookOnce", "RelayFailures", "Stack", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Crashes and time-outs", "region": "${AWS::Region}", "stat": "Sum", "period": 300, "metrics": [
              ["AWS/Lambda", "Errors", "FunctionName", "${Ingest}", {"label": "ingest"}],
              ["AWS/Lambda", "Errors", "FunctionName", "${Process}", {"label": "process"}],
              ["AWS/Lambda", "Errors", "FunctionName", "${Reconcile}", {"label": "reconcile"}],
              ["AWS/Lambda", "Errors", "FunctionName", "${Relay}", {"label": "relay"}],
              ["AWS/Lambda", "Errors", "FunctionName", "${Api}", {"label": "api"}],
              ["AWS/Lambda", "Errors", "FunctionName", "${Connect}", {"label": "connect"}],
              ["AWS/Lambda", "Errors", "FunctionName", "${Tally}", {"label": "tally"}]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Throttles", "region": "${AWS::Region}", "stat": "Sum", "period": 300, "metrics": [
              ["AWS/Lambda", "Throttles", "FunctionName", "${Ingest}", {"label": "ingest"}],
              ["AWS/Lambda", "Throttles", "FunctionName", "${Process}", {"label": "process"}],
              ["AWS/Lambda", "Throttles", "FunctionName", "${Reconcile}", {"label": "reconcile"}],
              ["AWS/Lambda", "Throttles", "FunctionName", "${Relay}", {"label": "relay"}],
              ["AWS/Lambda", "Throttles", "FunctionName", "${Api}", {"label": "api"}],
              ["AWS/Lambda", "Throttles", "FunctionName", "${Connect}", {"label": "connect"}],
              ["AWS/Lambda", "Throttles", "FunctionName", "${Tally}", {"label": "tally"}]]}}
        ]}

Outputs:
  ApiUrl:
    Description: Where /v1 is served. The bookonce command finds a stack by this output.
    Value: !Sub https://${ApiGateway}.execute-api.${AWS::Region}.${AWS::URLSuffix}
  WebhookUrl:
    Description: Where Shopify sends webhooks. A WooCommerce shop's address ends in /webhooks/woocommerce/ and its domain.
    Value: !Sub https://${WebhookGateway}.execute-api.${AWS::Region}.${AWS::URLSuffix}/webhooks/shopify
  ShopifyAppUrl:
    Description: For a fleet, the App URL of its Shopify app. With /return added, it is the app's redirect URL.
    Value: !Sub https://${WebhookGateway}.execute-api.${AWS::Region}.${AWS::URLSuffix}/connect/shopify
  ReaderPolicyArn:
    Description: For the role that an ERP reads the feed with.
    Value: !Ref ReaderPolicy
  OperatorPolicyArn:
    Description: For the people who use the bookonce command.
    Value: !Ref OperatorPolicy
  TenantPolicyArn:
    Description: For a role that may reach only one tenant's shops.
    Value: !Ref TenantPolicy
  BusName:
    Description: The EventBridge bus that gets every feed entry.
    Value: !Ref Bus
  AlarmTopicArn:
    Description: The SNS topic that gets every alarm.
    Value: !Ref AlarmTopic
  DashboardName:
    Description: The CloudWatch dashboard.
    Value: !Ref Dashboard
  TableName:
    Description: The books. It stays when the stack is deleted.
    Value: !Ref Table
  BucketName:
    Description: Large bodies and documents. It stays when the stack is deleted.
    Value: !Ref Bucket
  CredentialsTableName:
    Description: The shops' settings and credentials, encrypted. It stays when the stack is deleted.
    Value: !Ref CredentialsTable
  CredentialsKeyArn:
    Description: The KMS key that encrypts them. It stays when the stack is deleted.
    Value: !GetAtt CredentialsKey.Arn
