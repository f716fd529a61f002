#pragma once

#include "engine/content/values.h"

#include <QColor>
#include <QFont>
#include <QRect>

class QApplication;
class QLabel;
class QPainter;
class QPushButton;
class QWidget;

/// The colours and type of every view.
namespace yendor::theme {

inline constexpr QColor background{0x0E, 0x10, 0x14};
inline constexpr QColor panel{0x17, 0x1A, 0x21};
inline constexpr QColor raised{0x20, 0x24, 0x2E};
inline constexpr QColor line{0x2C, 0x31, 0x3D};
inline constexpr QColor text{0xDF, 0xE3, 0xEA};
inline constexpr QColor muted{0x8F, 0x98, 0xA8};
inline constexpr QColor accent{0xE8, 0xB0, 0x4B};
inline constexpr QColor red{0xEF, 0x6A, 0x5F};
inline constexpr QColor green{0x6C, 0xC5, 0x8A};
inline constexpr QColor blue{0x6A, 0xAE, 0xF0};

inline constexpr int margin = 16; ///< Between a panel's edge and its contents.
inline constexpr int radius = 5;
inline constexpr int controlHeight = 28;

/// Sizes are in device-independent pixels.
QFont font(int size = 13, QFont::Weight weight = QFont::Normal);
/// For the glyphs of creatures and things.
QFont glyphFont(int size, QFont::Weight weight = QFont::Bold);
/// For the small capitals above a list.
QFont headingFont();

inline QColor colorOf(Color color) {
    return QColor::fromRgb(color.rgb);
}
/// `share` of the way from one colour to another.
QColor mix(const QColor& from, const QColor& to, float share);
/// For what is disabled or only a prompt.
QColor faint();
/// Behind a selected row.
QColor chosen();

/// Draws the rounded face of a control.
void drawBox(QPainter& painter, QRect box, const QColor& fill, const QColor& edge);
/// Draws a small triangle in the middle of a box.
void drawArrow(QPainter& painter, QRect box, Qt::ArrowType way, const QColor& color);
/// Draws one line of plain text, cut short with an ellipsis if need be, and returns its width.
int drawLine(QPainter& painter, QRect box, const QString& words, const QFont& type, const QColor& color,
             Qt::Alignment side = Qt::AlignLeft);

/// A label that shows its text as it is, where Qt's own would take some text for markup.
QLabel* label(const QString& words, const QFont& type, const QColor& color);
/// Gives such a label margins. Qt forgets those of `setContentsMargins` if it restyles a label that has no
/// size yet.
void pad(QLabel* label, QMargins margins);

/// A primary button is drawn in the accent colour.
QPushButton* button(const QString& name, const QString& words, bool primary);
void setPrimary(QPushButton* button, bool primary);
/// A text editor whose text is refused has a red edge.
void setInvalid(QWidget* editor, bool invalid);

/// From here on, a frame named `card` is drawn as a panel, and a list named `popup` as a menu.
void apply(QApplication& application);

} // namespace yendor::theme
