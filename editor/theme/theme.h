#pragma once

#include "engine/content/values.h"

#include <QColor>
#include <QFont>
#include <QRect>

#include <functional>

class QApplication;
class QLabel;
class QObject;
class QPainter;
class QPushButton;
class QWidget;

/// The colours and type of every view.
namespace yendor::theme {

enum class Scheme : std::uint8_t { Dark, Light, HighContrast };

/// A colour named for its use. It is looked up in the scheme of the moment, so keep a Paint and not its
/// QColor.
class Paint {
public:
    enum class Use : std::uint8_t { Background, Panel, Raised, Line, Text, Muted, Accent, Red, Green, Blue };

    explicit constexpr Paint(Use use) : use_(use) {}

    Use use() const { return use_; }
    QColor color() const;
    /// For what keeps one look whatever the scheme, such as an exported picture.
    QColor in(Scheme scheme) const;
    // NOLINTNEXTLINE(google-explicit-constructor): it stands for a colour wherever Qt takes one.
    operator QColor() const { return color(); }
    bool operator==(const Paint&) const = default;

private:
    Use use_;
};

inline constexpr Paint background{Paint::Use::Background};
inline constexpr Paint panel{Paint::Use::Panel};
inline constexpr Paint raised{Paint::Use::Raised};
inline constexpr Paint line{Paint::Use::Line};
inline constexpr Paint text{Paint::Use::Text};
inline constexpr Paint muted{Paint::Use::Muted};
inline constexpr Paint accent{Paint::Use::Accent};
inline constexpr Paint red{Paint::Use::Red};
inline constexpr Paint green{Paint::Use::Green};
inline constexpr Paint blue{Paint::Use::Blue};

Scheme scheme();
/// A length that goes with text, at the size of text that the user has chosen.
int scaled(int length);
/// Calls `restyle` now, and again after each change of scheme or text size for as long as `owner` lasts.
/// Whatever only paints needs none of this.
void follow(QObject* owner, const std::function<void()>& restyle);
/// These keep a widget at a `scaled` length.
void fixHeight(QWidget* widget, int height);
void fixWidth(QWidget* widget, int width);
void leastHeight(QWidget* widget, int height);
void leastWidth(QWidget* widget, int width);
void mostHeight(QWidget* widget, int height);
void mostWidth(QWidget* widget, int width);
/// Gives a widget rules in which `@text`, `@muted`, `@chosen` and the like are the scheme's colours and
/// lengths of more than `2px` are `scaled`, and keeps them so. They replace those of an earlier call.
void style(QWidget* widget, const QString& rules);
/// Colours a label's text, and keeps it so.
void tint(QWidget* label, Paint paint);
/// Fills a bar with the panel's colour, a `share` of the way to another, and keeps it so.
void wash(QWidget* bar, Paint paint, float share);
/// Makes a button as low as the other controls of a row, with `padding` on either side of its words.
void makeCompact(QWidget* button, int padding = 12);

inline constexpr int margin = 16; ///< Between a panel's edge and its contents.
inline constexpr int radius = 5;
inline constexpr int controlHeight = 28; ///< Before it is `scaled`.

/// Sizes are in device-independent pixels, before they are `scaled`. A widget that is given one of these
/// fonts follows the size of text by itself.
QFont font(int size = 13, QFont::Weight weight = QFont::Normal);
/// For the glyphs of creatures and things.
QFont glyphFont(int size, QFont::Weight weight = QFont::Bold);
/// For the small capitals above a list.
QFont headingFont();
/// Of exactly this size, whatever the size of text: for what is drawn in a map's cells.
QFont cellFont(int pixels, QFont::Weight weight = QFont::Bold);

/// A pack's colour, changed as little as it takes to be read on a panel.
QColor colorOf(Color color);
/// The ratio that WCAG defines, from 1 to 21.
double contrast(const QColor& one, const QColor& other);
/// Lightens or darkens a colour, keeping its hue, until it has that contrast with the ground.
QColor legible(const QColor& color, const QColor& ground, double ratio);
/// `share` of the way from one colour to another.
QColor mix(const QColor& from, const QColor& to, float share);
/// `alpha` is out of 255.
QColor translucent(QColor color, int alpha);
/// For what is disabled or only a prompt.
QColor faint();
/// Behind a selected row.
QColor chosen();
/// Behind what the pointer is on.
QColor hovered();

/// Draws the rounded face of a control.
void drawBox(QPainter& painter, QRect box, const QColor& fill, const QColor& edge);
/// Draws the ring that shows which control has the keyboard, just inside a box.
void drawFocus(QPainter& painter, QRect box);
/// Fills a box whose edges are moved to whole device pixels, so that a thin line is sharp at any ratio.
void fillSharp(QPainter& painter, const QRectF& box, const QColor& color);
/// Draws a small triangle in the middle of a box.
void drawArrow(QPainter& painter, QRect box, Qt::ArrowType way, const QColor& color);
/// Draws one line of plain text, cut short with an ellipsis if need be, and returns its width.
int drawLine(QPainter& painter, QRect box, const QString& words, const QFont& type, const QColor& color,
             Qt::Alignment side = Qt::AlignLeft);

/// A label that shows its text as it is, where Qt's own would take some text for markup.
QLabel* label(const QString& words, const QFont& type, Paint paint);
/// Gives such a label margins, which like a layout's are not `scaled`. Qt forgets those of
/// `setContentsMargins` if it restyles a label that has no size yet.
void pad(QLabel* label, QMargins margins);

/// A primary button is drawn in the accent colour.
QPushButton* button(const QString& name, const QString& words, bool primary);
void setPrimary(QPushButton* button, bool primary);
/// A text editor whose text is refused has a red edge.
void setInvalid(QWidget* editor, bool invalid);

/// From here on, a frame named `card` is drawn as a panel, and a list named `popup` as a menu.
void apply(QApplication& application);

} // namespace yendor::theme
