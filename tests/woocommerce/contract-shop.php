<?php
// For a throw-away shop that the contract suite is run against. Put it in wp-content/mu-plugins, and never in a real shop's.

// WooCommerce takes its key as Basic auth only over HTTPS.
if (str_contains($_SERVER['REQUEST_URI'] ?? '', '/wp-json/')) {
    $_SERVER['HTTPS'] = 'on';
}

// Webhooks leave with the request that caused them, and may go to any port on loopback.
add_filter('woocommerce_webhook_deliver_async', '__return_false');
add_filter('http_request_host_is_external', fn($allowed, $host) => $allowed || $host === '127.0.0.1', 10, 2);
add_filter('http_allowed_safe_ports', fn($ports, $host, $url) => $host === '127.0.0.1' ? [...$ports, parse_url($url, PHP_URL_PORT)] : $ports, 10, 3);

// No mail is sent.
add_filter('pre_wp_mail', '__return_true');
