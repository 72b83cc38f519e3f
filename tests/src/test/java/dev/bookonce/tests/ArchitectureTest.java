package dev.bookonce.tests;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.ReferencedClassObject;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.Feed;
import dev.bookonce.feed.FeedBatch;
import dev.bookonce.feed.FeedHead;
import dev.bookonce.feed.FeedWriter;
import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Key;
import dev.bookonce.table.Lease;
import dev.bookonce.table.ShopPartitions;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The layout that CONTRIBUTING.md describes. */
class ArchitectureTest {
    private static final String[] FEATURES = packages(
            "shops",
            "orders",
            "feed",
            "sweep",
            "audit",
            "privacy",
            "stats",
            "relay",
            "accounting",
            "payouts",
            "timeline",
            "api");
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.bookonce");

    @Test
    void theLedgerNeedsOnlyTheContractAndDoesNoIo() {
        classes()
                .that()
                .resideInAnyPackage(packages("ledger", "journal"))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.bookonce.ledger..",
                        "dev.bookonce.journal",
                        "dev.bookonce.contract..",
                        "dev.bookonce.support",
                        "java..",
                        "org.jspecify..",
                        "com.fasterxml.jackson.annotation")
                .check(CODE);
        noClasses()
                .that()
                .resideInAnyPackage(packages("ledger"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.net..", "java.nio.file..")
                .orShould()
                .callMethod(Instant.class, "now")
                .check(CODE);
    }

    @Test
    void noTwoPackagesNeedEachOther() {
        slices().matching("dev.bookonce.(*)..")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(resideInAnyPackage(packages("support")), resideInAnyPackage(packages("contract")))
                .ignoreDependency(resideInAnyPackage(packages("cli")), resideInAnyPackage(packages("console")))
                .check(CODE);
        slices().matching("dev.bookonce.ledger.(*)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void onlyTheLambdasSeeAllThePorts() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages("lambda", "local"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages("lambda", "aws"))
                .andShould()
                .resideOutsideOfPackages(packages("aws"))
                .check(CODE);
    }

    @Test
    void aFeaturesKeysAreMadeInOneClassThatOnlyItCanSee() {
        noClasses()
                .that()
                .resideInAnyPackage(FEATURES)
                .and()
                .haveSimpleNameNotEndingWith("Rows")
                .should()
                .callCodeUnitWhere(describe("it makes a key", call -> makesAKey(call.getTarget())))
                .check(CODE);
        classes()
                .that()
                .resideInAnyPackage(FEATURES)
                .and()
                .haveSimpleNameEndingWith("Rows")
                .should()
                .bePackagePrivate()
                .check(CODE);
    }

    @Test
    void eachTypeOfRowIsPrivateToTheFeatureThatStoresIt() {
        assertThat(CODE.that(resideInAnyPackage(FEATURES)).stream()
                        .filter(owner -> owner.getSimpleName().endsWith("Rows")))
                .isNotEmpty()
                .allSatisfy(owner -> assertThat(owner.getReferencedClassObjects())
                        .map(ReferencedClassObject::getValue)
                        .filteredOn(row -> !row.isEquivalentTo(String.class) && !row.isEquivalentTo(Lease.class))
                        .allMatch(row -> row.getPackage().equals(owner.getPackage())
                                && !row.getModifiers().contains(JavaModifier.PUBLIC)));
    }

    @Test
    void onlyTheFeedsWriterMovesItsCounters() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(FeedWriter.class, FeedHead.class)
                .should()
                .accessField(FeedHead.class, "read")
                .check(CODE);
        noClasses()
                .that()
                .doNotBelongToAnyOf(FeedBatch.class)
                .should()
                .callMethod(Feed.class, "append", FeedEntry.class)
                .check(CODE);
    }

    /** Otherwise renaming a constant would change stored rows, published entries and digests. */
    @Test
    void anEnumThatIsStoredOrPublishedSpellsOutItsNames() {
        fields().that(describe(
                        "are an enum's constants",
                        (JavaField field) -> field.getModifiers().contains(JavaModifier.ENUM)))
                .and()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(packages("contract", "ledger.booked", "queue"))
                .should()
                .beAnnotatedWith(JsonProperty.class)
                .check(CODE);
    }

    @Test
    void thePracticeShopSharesNoCodeWithTheProduct() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("practice"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages("contract", "support", "ledger", "platform", "table", "shopify", "queue"))
                .check(CODE);
    }

    @Test
    void theAuditUsesNoneOfTheBookkeepersRules() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("audit"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.bookonce.ledger",
                        "dev.bookonce.ledger.history",
                        "dev.bookonce.ledger.documents",
                        "dev.bookonce.ledger.stock")
                .check(CODE);
    }

    private static boolean makesAKey(AccessTarget.CodeUnitCallTarget target) {
        JavaClass owner = target.getOwner();
        return target.getName().equals("<init>")
                ? Stream.of(Key.class, Cell.class, CellList.class).anyMatch(owner::isEquivalentTo)
                : owner.isEquivalentTo(ShopPartitions.class)
                        && !target.getName().equals("shop");
    }

    private static String[] packages(String... names) {
        return Stream.of(names).map(name -> "dev.bookonce." + name + "..").toArray(String[]::new);
    }
}
