/** Puts the feed into Odoo 19. Each record is created under an external id, which Odoo keeps unique, and each further step looks
 * before it acts, so any call can be made again. */
@NullMarked
package dev.bookonce.relay.odoo;

import org.jspecify.annotations.NullMarked;
