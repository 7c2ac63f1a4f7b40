<?php
/**
 * Plugin Name: Neighborhood Reversi
 * Description: Add the Reversi block, or [reversi], to a page or post. The game is inside this plugin: it uses no other server and tracks nobody.
 * Version: {version}
 * Requires at least: 5.7
 * Requires PHP: 7.0
 * License: MIT
 * Update URI: false
 */

defined( 'ABSPATH' ) || exit;

const NEIGHBORHOOD_REVERSI_OPTIONS = array( 'rules', 'position', 'moves', 'mode', 'opponent', 'opponent-side', 'theme', 'lang', 'storage-key' );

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

	$defaults                = array_fill_keys( NEIGHBORHOOD_REVERSI_OPTIONS, '' );
	$defaults['lang']        = get_bloginfo( 'language' );
	$defaults['storage-key'] = $stem . $renders[ $stem ];

	$attributes = '';
	foreach ( shortcode_atts( $defaults, $given, 'reversi' ) as $name => $value ) {
		if ( '' !== $value ) {
			$attributes .= sprintf( ' %s="%s"', $name, esc_attr( $value ) );
		}
	}
	$attributes .= sprintf( ' data-counted-key="%s"', esc_attr( $defaults['storage-key'] ) );

	add_action( 'wp_footer', 'neighborhood_reversi_print_script' );
	$page = esc_url( plugins_url( 'site/index.html', __FILE__ ) );
	return "<reversi-table$attributes><a href=\"$page\">Reversi</a></reversi-table>";
}

/**
 * Keys each board by its place in the finished post. A count of renders would not do: SEO plugins render
 * a post several times in a request.
 *
 * @param string $content The post as HTML.
 */
function neighborhood_reversi_number_boards( $content ) {
	$places = array();
	$number = function ( $found ) use ( &$places ) {
		list( $all, $key, $stem, $count ) = $found;
		$places[ $stem ]                  = ( $places[ $stem ] ?? 0 ) + 1;
		$is_authors_own                   = $key !== $stem . $count;
		return $is_authors_own ? $all : "storage-key=\"$stem{$places[ $stem ]}\" data-counted-key=\"$key\"";
	};
	$keys = '/storage-key="([^"]*)" data-counted-key="(wordpress-\d+-\d+-(?:block)?)(\d+)"/';
	return preg_replace_callback( $keys, $number, $content );
}

/**
 * A script's address. A cached copy must not outlive an update.
 *
 * @param string $path Within the plugin.
 */
function neighborhood_reversi_script_url( $path ) {
	return add_query_arg( 'ver', substr( md5_file( __DIR__ . "/$path" ), 0, 8 ), plugins_url( $path, __FILE__ ) );
}

/** Loads the element, once, on a page that has a board. Deferred scripts and modules run in order. */
function neighborhood_reversi_print_script() {
	wp_print_script_tag(
		array(
			'defer' => true,
			'src'   => neighborhood_reversi_script_url( 'counted-keys.js' ),
		)
	);
	wp_print_script_tag(
		array(
			'type' => 'module',
			'src'  => neighborhood_reversi_script_url( 'site/embed.js' ),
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
			'api_version'     => 2,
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
