package dev.bookonce.tests.schema;

import graphql.language.AstPrinter;
import graphql.language.FragmentDefinition;
import graphql.parser.Parser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The GraphQL documents that the functions send, each with the fragments that it uses. */
final class AdminDocuments {
    private static final Path FOLDER = Path.of("../functions/src/main/resources/dev/bookonce/storefront/shopify/admin");
    private static final Pattern SPREAD = Pattern.compile("\\.\\.\\.(\\w+)");

    private AdminDocuments() {}

    static List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".graphql") && !name.equals("fragments.graphql"))
                    .map(name -> name.replace(".graphql", ""))
                    .sorted()
                    .toList();
        }
    }

    static String text(String name) throws IOException {
        Map<String, String> unused = new HashMap<>();
        Parser.parse(Files.readString(FOLDER.resolve("fragments.graphql")))
                .getDefinitionsOfType(FragmentDefinition.class)
                .forEach(fragment -> unused.put(fragment.getName(), AstPrinter.printAst(fragment)));
        return withFragments(Files.readString(FOLDER.resolve(name + ".graphql")), unused);
    }

    private static String withFragments(String text, Map<String, String> unused) {
        var whole = new StringBuilder(text);
        for (Matcher spread = SPREAD.matcher(text); spread.find(); ) {
            String fragment = unused.remove(spread.group(1));
            if (fragment != null) {
                whole.append('\n').append(withFragments(fragment, unused));
            }
        }
        return whole.toString();
    }
}
