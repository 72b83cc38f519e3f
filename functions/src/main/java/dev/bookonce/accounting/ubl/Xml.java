package dev.bookonce.accounting.ubl;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** An element of a UBL document that is being built. Its children are added in the order that the schema wants. */
record Xml(Element element) {
    private static final String UBL = "urn:oasis:names:specification:ubl:schema:xsd:";
    private static final String GROUPS = UBL + "CommonAggregateComponents-2";
    private static final String VALUES = UBL + "CommonBasicComponents-2";

    /** The characters that XML 1.0 cannot represent. */
    private static final Pattern ILLEGAL =
            Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    static Xml root(String name) {
        try {
            Element root = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .getDOMImplementation()
                    .createDocument(UBL + name + "-2", name, null)
                    .getDocumentElement();
            root.setAttributeNS(XMLConstants.XMLNS_ATTRIBUTE_NS_URI, "xmlns:cac", GROUPS);
            root.setAttributeNS(XMLConstants.XMLNS_ATTRIBUTE_NS_URI, "xmlns:cbc", VALUES);
            return new Xml(root);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns the new group. */
    Xml group(String name) {
        return new Xml(child(GROUPS, "cac:" + name));
    }

    /** Adds nothing for null, since the standard forbids empty elements. */
    Xml value(String name, @Nullable Object value) {
        String text = value == null
                ? ""
                : ILLEGAL.matcher(value instanceof BigDecimal number ? number.toPlainString() : value.toString())
                        .replaceAll(" ");
        if (!text.isBlank()) {
            child(VALUES, "cbc:" + name).setTextContent(text);
        }
        return this;
    }

    Xml amount(String name, BigDecimal amount, String currency) {
        return value(name, amount.toPlainString(), "currencyID", currency);
    }

    Xml value(String name, String text, String attribute, String itsValue) {
        Element child = child(VALUES, "cbc:" + name);
        child.setAttribute(attribute, itsValue);
        child.setTextContent(ILLEGAL.matcher(text).replaceAll(" "));
        return this;
    }

    String text() {
        try {
            var text = new StringWriter();
            Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
            writer.setOutputProperty(OutputKeys.INDENT, "yes");
            writer.transform(new DOMSource(element.getOwnerDocument()), new StreamResult(text));
            return text.toString();
        } catch (TransformerException e) {
            throw new IllegalStateException(e);
        }
    }

    private Element child(String namespace, String name) {
        return (Element) element.appendChild(element.getOwnerDocument().createElementNS(namespace, name));
    }
}
