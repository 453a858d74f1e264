<?php
/**
 * Rewrites [outflank] shortcodes, as people type and paste them, in the one form that WordPress reads
 * and leaves alone: on one line, with plain spaces and quotes, and closed at once.
 */

namespace Outflank;

defined( 'ABSPATH' ) || exit;

/** White space of any width, and what an editor writes for it. */
const GAP = '(?:[\s\p{Z}\x{200B}]|&nbsp;|&#160;|<br\s*/?>|</?p>)';

/** A quotation mark of a word processor or of WordPress, which turns one after a digit into a prime. */
const CURLY = '(?:[“”„‘’‚«»″′＂]|&#(?:821[678]|822[012]|824[23]|171|187);|&(?:[lr][sda]quo|[bs][db]quo|[Pp]rime);)';

/** Attributes that WordPress reads whole. It takes a `<` that opens no tag for broken markup. */
const READABLE = '~^(?: [\w-]+ ?= ?(?:"(?:[^"<]++|<[^"<>]*+>)*+"|\'(?:[^\'<]++|<[^\'<>]*+>)*+\'|(?!' . CURLY . ')[^ "\'<]++))*+$~u';

/** What stands for a shortcode that cannot be read. Its word with no name brings up the message. */
const BROKEN = '[outflank broken /]';

/** The start of a shortcode whose end WordPress has removed, having taken a `<` in it for a tag. */
const UNCLOSED = '~(?<!\[)\[outflank(?=' . GAP . '++[\w-]+=[^\]]*+$)~u';

/** A shortcode that is not escaped as [[outflank]]: its attributes, and any text up to a closing tag. */
const SHORTCODE = '~(?<!\[)\[outflank(?=' . GAP . '|/?\])([^\]]*+)\](?:(?<!/\])((?:[^\[]++|\[(?!/?outflank))*+)\[/outflank\])?~u';

/** @param mixed $text Other plugins may pass a filter what is not text. */
function tidy_shortcodes( $text ) {
	if ( ! is_string( $text ) || false === strpos( $text, '[outflank' ) ) {
		return $text;
	}
	$text = preg_replace( UNCLOSED, BROKEN, $text ) ?? $text;
	return preg_replace_callback( SHORTCODE, __NAMESPACE__ . '\tidy_shortcode', $text ) ?? $text;
}

function tidy_shortcode( array $match ): string {
	$spaced     = preg_replace( '~(?:"[^"]*"|\'[^\']*\')(*SKIP)(*FAIL)|' . GAP . '+~u', ' ', straightened( $match[1] ) );
	$attributes = rtrim( preg_replace( '~/$~', '', $spaced ) );
	$enclosed   = $match[2] ?? '';
	if ( ! preg_match( READABLE, $attributes ) ) {
		return BROKEN . $enclosed;
	}
	// Text that cannot be the game stays on the page, below the board.
	if ( '' === trim( $enclosed ) || array_intersect_key( (array) shortcode_parse_atts( $attributes ), array( 'game' => 1, 'src' => 1 ) ) ) {
		return "[outflank$attributes /]$enclosed";
	}
	return "[outflank$attributes game=\"" . enclosed_game( $enclosed ) . '" /]';
}

/** Puts straight quotes around each value that has curly ones. Quotes within the value stay. */
function straightened( string $attributes ): string {
	$quote  = '(?:' . CURLY . '|")';
	$ending = '(?=' . GAP . '++[\w-]+ ?=|' . GAP . '*+/?$)';
	$value  = '= ?' . CURLY . GAP . "*+((?:(?!=$quote).)*?)" . GAP . "*+$quote$ending";
	$plain  = fn( array $match ): string => '="' . str_replace( '"', '\x22', $match[1] ) . '"';
	return preg_replace_callback( "~= ?(?:\"[^\"]*\"|'[^']*')(*SKIP)(*FAIL)|$value~su", $plain, $attributes ) ?? $attributes;
}

/** A game that was typed between the tags, without the editor's markup, as an attribute's value. */
function enclosed_game( string $html ): string {
	$lines  = preg_replace( '~<br\s*/?>\n?|</p>~', "\n", $html );
	$game   = trim( preg_replace( '~</?(?:p|a|b|i|em|strong|code|span)\b[^<>]*>|<!--.*?-->~', '', $lines ) );
	$escape = fn( array $sign ): string => sprintf( '\x%02x', ord( $sign[0] ) );
	return preg_replace_callback( '~[\[\]"<>\\\\\r\n]~', $escape, $game );
}
