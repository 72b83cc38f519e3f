/** What the platforms that run on a merchant's own small server have in common. It is no platform itself. */
@NullMarked
package dev.bookonce.storefront.selfhosted;

import org.jspecify.annotations.NullMarked;
