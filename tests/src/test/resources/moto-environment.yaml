# What stands in for AWS in the tests, and what checks the template.
channels: [conda-forge]
dependencies: [python=3.12, moto=5.1.22, flask, flask-cors, jsonpath-ng, cfn-lint=1.47.1]
