package dev.bookonce.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Imports point down, from the Lambdas to the ledger. */
class ArchitectureTest {
    private static final String[] LAMBDAS = packages("ingest", "process", "reconcile", "relay", "api", "tally");
    private static final JavaClasses CODE = new ClassFileImporter().importPackages("dev.bookonce");

    @Test
    void theLedgerNeedsOnlyTheJdkAndDoesNoIo() {
        classes()
                .that()
                .resideInAPackage("dev.bookonce.ledger..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.bookonce.ledger..", "java..", "org.jspecify..")
                .check(CODE);
        noClasses()
                .that()
                .resideInAPackage("dev.bookonce.ledger..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.net..", "java.nio.file..")
                .orShould()
                .callMethod(Instant.class, "now")
                .check(CODE);
    }

    @Test
    void eachLayerUsesOnlyThoseBelowIt() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("lambdas")
                .definedBy(LAMBDAS)
                .layer("wiring")
                .definedBy(packages("wiring"))
                .layer("shopify")
                .definedBy(packages("shopify"))
                .layer("queue")
                .definedBy(packages("queue"))
                .layer("store")
                .definedBy(packages("store"))
                .layer("platform")
                .definedBy(packages("platform"))
                .whereLayer("lambdas")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("wiring")
                .mayOnlyBeAccessedByLayers("lambdas")
                .whereLayer("shopify")
                .mayOnlyBeAccessedByLayers("lambdas", "wiring")
                .whereLayer("queue")
                .mayOnlyBeAccessedByLayers("lambdas", "wiring", "shopify")
                .whereLayer("store")
                .mayOnlyBeAccessedByLayers("lambdas", "wiring", "shopify", "queue")
                .check(CODE);
    }

    @Test
    void noLambdaImportsAnother() {
        slices().matching("dev.bookonce.(ingest|process|reconcile|relay|api|tally)..")
                .should()
                .notDependOnEachOther()
                .check(CODE);
    }

    @Test
    void thePracticeShopSharesNoCodeWithTheProduct() {
        noClasses()
                .that()
                .resideInAPackage("dev.bookonce.practice..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages("ledger", "platform", "store", "shopify", "queue"))
                .check(CODE);
    }

    @Test
    void theCommandAndTheConsoleAreClientsOfTheApi() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("cli", "console"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages("store", "queue", "shopify", "wiring", "api"))
                .check(CODE);
    }

    @Test
    void theAuditUsesNoneOfTheBookkeepersRules() {
        noClasses()
                .that()
                .resideInAPackage("dev.bookonce.reconcile..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev.bookonce.ledger.*(Bookkeeper|Journal|Effect)")
                .check(CODE);
    }

    private static String[] packages(String... names) {
        return Stream.of(names).map(name -> "dev.bookonce." + name + "..").toArray(String[]::new);
    }
}
