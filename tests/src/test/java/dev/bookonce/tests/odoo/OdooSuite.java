package dev.bookonce.tests.odoo;

import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** This package's tests share one Odoo and change its settings. As a suite they run in one JVM, one after the other. */
@Suite
@SelectPackages("dev.bookonce.tests.odoo")
class OdooSuite {}
