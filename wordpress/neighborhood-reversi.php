<?php
/**
 * Plugin Name: Neighborhood Reversi
 * Description: Add the Reversi block, or [reversi], to a page or post. The game is inside this plugin: it tracks nobody, and uses no other server unless you name a relay.
 * Version: {version}
 * Requires at least: 5.7
 * Requires PHP: 7.0
 * License: MIT
 * Update URI: false
 */

defined( 'ABSPATH' ) || exit;

const NEIGHBORHOOD_REVERSI_OPTIONS = array( 'rules', 'position', 'moves', 'mode', 'puzzle', 'opponent', 'opponent-side', 'theme', 'lang', 'relay', 'notice', 'storage-key' );

/**
 * The element. The board itself explains a bad value.
 *
 * @param array  $given  Its attributes.
 * @param string $series Blocks and shortcodes are numbered apart, so that adding one kind never moves the other's games.
 */
function neighborhood_reversi_board( $given, $series ) {
	static $renders = array();
	// The usual key is the page's path, which all posts share under plain permalinks.
	$stem             = 'wordpress-' . get_current_blog_id() . '-' . (int) get_the_ID() . "-$series";
	$renders[ $stem ] = ( $renders[ $stem ] ?? 0 ) + 1;

	$counted                 = $stem . $renders[ $stem ];
	$defaults                = array_fill_keys( NEIGHBORHOOD_REVERSI_OPTIONS, '' );
	$defaults['lang']        = get_bloginfo( 'language' );
	$defaults['storage-key'] = $counted;

	$chosen = shortcode_atts( $defaults, $given, 'reversi' );
	if ( $chosen['storage-key'] === $counted ) {
		$chosen['former-storage-key'] = $counted;
	}
	// It has no value, so a shortcode may give it as a bare word.
	$given      = (array) $given;
	$attributes = isset( $given['public'] ) || in_array( 'public', array_filter( $given, 'is_int', ARRAY_FILTER_USE_KEY ), true ) ? ' public' : '';
	foreach ( $chosen as $name => $value ) {
		if ( '' !== $value ) {
			$attributes .= sprintf( ' %s="%s"', $name, esc_attr( $value ) );
		}
	}

	add_action( 'wp_footer', 'neighborhood_reversi_print_script' );
	$page = esc_url( plugins_url( 'site/index.html', __FILE__ ) );
	return "<reversi-table$attributes><a href=\"$page\">Reversi</a></reversi-table>";
}

/**
 * Keys each board by its place in the finished post. SEO plugins render a post several times in a request,
 * so the count of renders serves only to find what the first release saved under it.
 *
 * @param string $content The post as HTML.
 */
function neighborhood_reversi_number_boards( $content ) {
	$places = array();
	$number = function ( $found ) use ( &$places ) {
		list( , $stem, $former ) = $found;
		$places[ $stem ]         = ( $places[ $stem ] ?? 0 ) + 1;
		return " storage-key=\"$stem{$places[ $stem ]}\"$former";
	};
	return preg_replace_callback( '/ storage-key="(wordpress-\d+-\d+-(?:block)?)\d+"( former-storage-key=)/', $number, $content );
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

function neighborhood_reversi_register() {
	add_shortcode(
		'reversi',
		function ( $given ) {
			return neighborhood_reversi_board( (array) $given, '' );
		}
	);

	$libraries = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element' );
	wp_register_script( 'neighborhood-reversi', plugins_url( 'block.js', __FILE__ ), $libraries, filemtime( __DIR__ . '/block.js' ), true );
	$site = array(
		'page'     => plugins_url( 'site/index.html', __FILE__ ),
		'language' => get_bloginfo( 'language' ),
	);
	wp_localize_script( 'neighborhood-reversi', 'neighborhoodReversi', $site );
	register_block_type(
		'neighborhood-reversi/board',
		array(
			'api_version'     => 3,
			'editor_script'   => 'neighborhood-reversi',
			'attributes'      => array_fill_keys( NEIGHBORHOOD_REVERSI_OPTIONS, array( 'type' => 'string' ) ),
			'render_callback' => function ( $given ) {
				return '<div ' . get_block_wrapper_attributes() . '>' . neighborhood_reversi_board( $given, 'block' ) . '</div>';
			},
		)
	);
}

add_action( 'init', 'neighborhood_reversi_register' );
// After blocks and shortcodes have been rendered.
add_filter( 'the_content', 'neighborhood_reversi_number_boards', 99 );
