package dev.bookonce.storefront.prestashop;

/** The marks of an order's fingerprint: one for each row that bears on its books, so that a listing of any one resource can be compared. */
final class Marks {
    /** Orders that share a reference share their payments, so each has the marks of all. */
    static final String OF_AN_ORDER =
            "id,reference,date_add,date_upd,current_state,total_paid_tax_incl,total_paid_tax_excl,total_paid_real,id_address_delivery,id_address_invoice,invoice_number";

    static final String OF_A_SLIP = "id,id_order,date_upd";
    static final String OF_A_PAYMENT = "id,order_reference,amount,date_add";
    static final String OF_A_REFUNDED_LINE =
            "id,id_order,total_refunded_tax_incl,product_quantity_refunded,product_quantity_return,product_quantity_reinjected";

    private Marks() {}

    static String ofOrder(Row order) {
        return order.mark("o", OF_AN_ORDER);
    }

    static String ofSlip(Row slip) {
        return slip.mark("s", OF_A_SLIP);
    }

    static String ofPayment(Row payment) {
        return payment.mark("p", OF_A_PAYMENT);
    }

    static String ofRefundedLine(Row line) {
        return line.mark("r", OF_A_REFUNDED_LINE);
    }
}
