/** The practice shop's Admin API: graphql-java over a subset of Shopify's schema, with its tokens, scopes and limits. */
@NullMarked
package dev.bookonce.practice.shopify.admin;

import org.jspecify.annotations.NullMarked;
