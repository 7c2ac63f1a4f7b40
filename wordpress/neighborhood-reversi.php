<?php
/**
 * Plugin Name: Neighborhood Reversi
 * Description: Put [reversi] in a page or post for a Reversi board. The game is inside this plugin: it uses no other server and tracks nobody.
 * Version: {version}
 * Requires at least: 5.7
 * Requires PHP: 7.0
 * License: MIT
 * Update URI: false
 */

defined( 'ABSPATH' ) || exit;

/**
 * Turns [reversi rules="classic"] into the element. The board itself explains a bad value.
 *
 * @param array|string $given The shortcode's attributes, or '' if it has none.
 */
function neighborhood_reversi_shortcode( $given ) {
	static $boards = array();
	$post            = (int) get_the_ID();
	$boards[ $post ] = ( $boards[ $post ] ?? 0 ) + 1;

	$defaults = array_fill_keys(
		array( 'rules', 'position', 'moves', 'mode', 'opponent', 'opponent-side', 'theme' ),
		''
	);
	$defaults['lang'] = get_bloginfo( 'language' );
	// The usual key is the page's path, which all posts share under plain permalinks.
	$defaults['storage-key'] = 'wordpress-' . get_current_blog_id() . "-$post-{$boards[ $post ]}";

	$attributes = '';
	foreach ( shortcode_atts( $defaults, $given, 'reversi' ) as $name => $value ) {
		if ( '' !== $value ) {
			$attributes .= sprintf( ' %s="%s"', $name, esc_attr( $value ) );
		}
	}

	add_action( 'wp_footer', 'neighborhood_reversi_print_script' );
	$page = esc_url( plugins_url( 'site/index.html', __FILE__ ) );
	return "<reversi-table$attributes><a href=\"$page\">Reversi</a></reversi-table>";
}

/** Loads the element, once, on a page that has a board. */
function neighborhood_reversi_print_script() {
	// The script names the other files by their hashes, so a cached copy must not outlive an update.
	$version = substr( md5_file( __DIR__ . '/site/embed.js' ), 0, 8 );
	wp_print_script_tag(
		array(
			'type' => 'module',
			'src'  => add_query_arg( 'ver', $version, plugins_url( 'site/embed.js', __FILE__ ) ),
		)
	);
}

add_shortcode( 'reversi', 'neighborhood_reversi_shortcode' );
