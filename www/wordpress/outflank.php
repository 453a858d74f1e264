<?php
/**
 * Plugin Name:       Outflank
 * Description:       Reversi games, diagrams, annotated games and puzzles, with the shortcode [outflank].
 * Version:           VERSION
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * License URI:       https://opensource.org/license/mit
 * Update URI:        false
 */

namespace Outflank;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/tidy.php';

/** The element's attributes. Apart from `class` and `style`, no others reach the page. */
const ATTRIBUTES = array(
	'mode', 'opponent', 'side', 'markers', 'overlay', 'controls', 'opening', 'sound',
	'theme', 'level', 'reply-delay', 'think-ms', 'ply', 'handicap', 'numbers', 'marks',
	'answer', 'black-name', 'white-name', 'game', 'src', 'storage-key', 'lang',
);

const FALLBACK   = 'This Reversi board needs JavaScript, and has not loaded.';
const UNREADABLE = 'This [outflank] shortcode cannot be read. Put each value in quotes, and within one write \x22 for a quote, \x5b and \x5d for brackets, and \x3c for a less-than sign.';

/** The address of one of the site's files. */
function site_file( string $name ): string {
	return plugins_url( "site/$name", __FILE__ );
}

/** A value as its author meant it, without the line tags and entities that WordPress adds. */
function typed_text( string $value ): string {
	$lines = str_replace( array( "<br />\n", "</p>\n<p>" ), array( "\n", "\n\n" ), $value );
	return html_entity_decode( $lines, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/**
 * Unlike esc_attr, this keeps text that looks like an entity. It also hides brackets and line breaks
 * from the filters that run later, in hexadecimal because WordPress turns &#91; back.
 */
function escaped( string $text ): string {
	$html = htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	return strtr( $html, array( '[' => '&#x5B;', ']' => '&#x5D;', "\n" => '&#xA;' ) );
}

/** WordPress's own filter for styles, which here allows colors such as rgb() too. */
function safe_style( string $style ): string {
	$allow_colors = function ( bool $is_allowed, string $declaration ): bool {
		$rest = preg_replace( '#\b(rgba?|hsla?|hwb|(ok)?l(ab|ch))\([\w\s.,%/+-]*\)#i', '', $declaration );
		return $is_allowed || ! preg_match( '#[\\\\(&=}]|/\*#', $rest );
	};
	add_filter( 'safecss_filter_attr_allow_css', $allow_colors, 10, 2 );
	$safe = safecss_filter_attr( $style );
	remove_filter( 'safecss_filter_attr_allow_css', $allow_colors );
	return $safe;
}

/** A message in place of a board, or below one. */
function message( string $text ): string {
	return '<p class="outflank-error">' . escaped( $text ) . '</p>';
}

/**
 * @param array|string $given   WordPress gives text if it finds no attribute.
 * @param string|null  $content What stands between the shortcode and its closing tag.
 */
function render( $given, $content = '' ): string {
	$given = (array) ( $given ?: array() );
	// A broken shortcode has words with no name, and a game that may have been cut short.
	if ( array_filter( array_keys( $given ), 'is_int' ) ) {
		return message( UNREADABLE );
	}
	$known   = array_intersect_key( $given, array_flip( array( ...ATTRIBUTES, 'class', 'style' ) ) );
	$written = '';
	foreach ( $known as $name => $value ) {
		$text     = typed_text( $value );
		$written .= " $name=\"" . escaped( 'style' === $name ? safe_style( $text ) : $text ) . '"';
	}
	// A board that is fetched into another page comes without the footer, and a script tag that is
	// inserted as HTML does not run. A handler does, and a module that has run is not run again.
	$loader = '<link rel="modulepreload" href="' . esc_url( script_address() ) . '" onload="import(this.href)">';
	$board  = "<outflank-game$written>" . FALLBACK . "$loader</outflank-game>";
	add_action( 'wp_footer', __NAMESPACE__ . '\print_script', PHP_INT_MAX );
	if ( is_preview() || is_customize_preview() ) {
		foreach ( array_keys( array_diff_key( $given, $known ) ) as $name ) {
			$board .= message( "\"$name\" is not an attribute of [outflank], and is ignored." );
		}
	}
	return $board . do_shortcode( (string) $content );
}

function script_address(): string {
	static $build;
	$build ??= substr( md5_file( __DIR__ . '/site/outflank.js' ), 0, 10 );
	return site_file( "outflank.js?ver=$build" );
}

/** The script stays out of WordPress's queue, whose files caching plugins move and rewrite. */
function print_script(): void {
	wp_print_script_tag( array( 'type' => 'module', 'src' => script_address() ) );
}

/** A reader's page leaves a board's errors to the console. An editor's preview shows them. */
function print_preview_script(): void {
	if ( is_preview() || is_customize_preview() ) {
		wp_print_inline_script_tag( file_get_contents( __DIR__ . '/site/wordpress-preview.js' ) );
	}
}

/** Reads a shortcode that has reached WordPress untidied, as one in a template does. */
function render_untidied( $output, string $tag, $given, array $match ) {
	$tidied = 'outflank' === $tag ? tidy_shortcodes( $match[0] ) : $match[0];
	return $tidied === $match[0] ? $output : do_shortcode( $tidied );
}

/** The plugin's row on the Plugins screen leads to the page that writes shortcodes. */
function add_builder_link( array $links ): array {
	$builder = '<a href="' . esc_url( site_file( 'builder.html?snippet=shortcode' ) ) . '">Make a shortcode</a>';
	return array_merge( array( $builder ), $links );
}

add_shortcode( 'outflank', __NAMESPACE__ . '\render' );
// This comes before WordPress adds line tags and curls quotes.
foreach ( array( 'the_content', 'widget_text', 'widget_block_content' ) as $hook ) {
	add_filter( $hook, __NAMESPACE__ . '\tidy_shortcodes', 7 );
}
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_untidied', 10, 4 );
add_action( 'wp_head', __NAMESPACE__ . '\print_preview_script' );
add_filter( 'plugin_action_links_' . plugin_basename( __FILE__ ), __NAMESPACE__ . '\add_builder_link' );
