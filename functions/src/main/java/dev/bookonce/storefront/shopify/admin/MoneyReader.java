package dev.bookonce.storefront.shopify.admin;

import dev.bookonce.ledger.money.Money;
import dev.bookonce.storefront.Node;

/** Reads Shopify's money bags, each of which has an amount in both of an order's currencies. */
record MoneyReader(String currency, String shopCurrency) {

    Money customers(Node owner, String field) {
        return new Money(owner.get(field).get("presentmentMoney").decimal("amount"), currency);
    }

    Money shops(Node owner, String field) {
        return new Money(owner.get(field).get("shopMoney").decimal("amount"), shopCurrency);
    }
}
