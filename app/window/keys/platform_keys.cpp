#include "app/window/keys/platform_keys.h"

#include "engine/input/keymap.h"

#include <QGuiApplication>
#include <QInputMethod>
#include <QKeyEvent>
#include <QLocale>

#ifdef YENDOR_XCB
#include <xcb/xcb.h>
#endif

namespace yendor {
namespace {

/// That of the top row's 1; those of 2 to 9, and then 0, follow it. X11 and Wayland add 8 to a PC's own
/// codes, and macOS gives none.
#ifdef Q_OS_WIN
constexpr quint32 firstDigitScanCode = 2;
#else
constexpr quint32 firstDigitScanCode = 10;
#endif

#ifdef YENDOR_XCB
/// Empty unless the window is on X11, and the keys there type Latin-1: only so far are X's symbols Unicode's.
std::u32string blockOnX11() {
    const auto* const x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr || x11->connection() == nullptr)
        return {};
    constexpr std::array<xcb_keycode_t, 3> rowStarts{24, 38, 52};
    constexpr std::uint8_t rowLength = 3;
    xcb_connection_t* const connection = x11->connection();
    std::u32string block;
    for (const xcb_keycode_t first : rowStarts) {
        const std::unique_ptr<xcb_get_keyboard_mapping_reply_t, decltype(&std::free)> row(
            xcb_get_keyboard_mapping_reply(connection, xcb_get_keyboard_mapping(connection, first, rowLength),
                                           nullptr),
            &std::free);
        if (!row)
            return {};
        const std::span symbols(xcb_get_keyboard_mapping_keysyms(row.get()), row->length);
        for (std::size_t index = 0; index < symbols.size(); index += row->keysyms_per_keycode)
            block += static_cast<char32_t>(symbols[index]);
    }
    const auto isLatin1 = [](char32_t symbol) { return symbol > U' ' && symbol <= U'ÿ'; };
    return std::ranges::all_of(block, isLatin1) ? block : std::u32string();
}
#endif

} // namespace

std::u32string leftHandBlock() {
#ifdef YENDOR_XCB
    if (std::u32string block = blockOnX11(); !block.empty())
        return block;
#endif
    return usualLeftHandBlock(QGuiApplication::inputMethod()->locale());
}

std::u32string usualLeftHandBlock(const QLocale& input) {
    constexpr std::array azerty{QLocale::France, QLocale::Belgium};
    constexpr std::array qwertz{QLocale::Germany,  QLocale::Austria, QLocale::Switzerland, QLocale::Czechia,
                                QLocale::Slovakia, QLocale::Hungary, QLocale::Slovenia,    QLocale::Croatia};
    if (std::ranges::count(azerty, input.territory()) > 0)
        return U"azeqsdwxc";
    return std::ranges::count(qwertz, input.territory()) > 0 ? U"qweasdyxc" : KeyChoices().block;
}

QKeySequence digitChordOf(const QKeyEvent& press) {
    constexpr quint32 digits = 10;
    const quint32 code = press.nativeScanCode();
    const Qt::KeyboardModifiers held = press.modifiers();
    if (code < firstDigitScanCode || code >= firstDigitScanCode + digits ||
        (held != Qt::ControlModifier && held != Qt::AltModifier))
        return {};
    const auto digit =
        static_cast<Qt::Key>(Qt::Key_0 + static_cast<int>((code - firstDigitScanCode + 1) % digits));
    return press.key() == digit ? QKeySequence() : QKeyCombination(held, digit);
}

bool isOnKeypad(const QKeyEvent& event) {
#ifdef Q_OS_MACOS
    // There Qt counts the arrows as part of the keypad.
    if (event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down)
        return false;
#endif
    return event.modifiers().testFlag(Qt::KeypadModifier);
}

} // namespace yendor
