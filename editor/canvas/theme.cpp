#include "editor/canvas/theme.h"

#include "editor/canvas/control_style.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QPalette>
#include <QPushButton>
#include <QStyle>

#include <cmath>

namespace yendor::theme {
namespace {

constexpr const char* rules = R"(
QMenuBar { background: @panel; padding: 3px 4px 0 4px; }
QMenuBar::item { padding: 4px 10px; border-radius: 4px; }
QMenuBar::item:disabled { color: @faint; }
QMenuBar::item:selected { background: @line; }
QMenu { background: @raised; border: 1px solid @line; padding: 5px; }
QMenu::item { padding: 4px 18px 4px 14px; border-radius: 4px; }
QMenu::item:selected { background: @chosen; }
QMenu::item:disabled { color: @faint; }
QMenu::separator { height: 1px; background: @line; margin: 4px 8px; }
QMainWindow::separator { background: @background; width: 2px; height: 2px; }
QMainWindow::separator:hover { background: @faint; }
QTabBar::tab { color: @muted; padding: 8px 18px; border-bottom: 3px solid transparent; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QToolTip { background: @raised; color: @text; border: 1px solid @line; padding: 4px; }
QFrame#picker { background: @raised; border: 1px solid @faint; }
QFrame#card { background: @panel; border: 1px solid @line; border-radius: 8px; }
QPushButton { background: @raised; border: 1px solid @line; border-radius: 5px; padding: 7px 16px; outline: 0; }
QPushButton:hover { background: @line; }
QPushButton:focus { border-color: @text; }
QPushButton[primary="true"] { background: @accent; color: @background; font-weight: bold; }
QPushButton[primary="true"]:hover { background: @bright; }
QPushButton:disabled { background: @raised; color: @faint; }
QLineEdit { background: @background; border: 1px solid @line; border-radius: 5px; padding: 6px 8px; }
QLineEdit:focus { border-color: @accent; }
QLineEdit[compact="true"] { padding: 0 4px; }
QLineEdit[heading="true"]:!focus:!hover { background: transparent; border-color: transparent; }
QLineEdit:disabled { color: @faint; }
QLineEdit[invalid="true"], QPlainTextEdit[invalid="true"] { border-color: @red; }
QAbstractItemView QLineEdit { border-radius: 3px; padding: 0 4px; }
QPlainTextEdit { background: @background; border: 1px solid @line; border-radius: 5px; padding: 3px 4px; }
QPlainTextEdit:focus { border-color: @accent; }
QToolButton { background: transparent; border: 1px solid transparent; border-radius: 5px; padding: 4px; }
QToolButton:hover { background: @line; }
QToolButton:checked { background: @chosen; }
QToolButton:focus { border-color: @text; }
QToolButton:disabled { color: @faint; }
QToolButton::menu-indicator { image: none; }
QCheckBox, QRadioButton { spacing: 8px; outline: 0; }
QListView { background: transparent; border: 0; outline: 0; }
QComboBox QListView, QListView#popup { background: @raised; border: 1px solid @line; padding: 3px; }
QTableView, QTreeView, QFileDialog QListView {
    background: @background; alternate-background-color: @stripe; gridline-color: @line; border: 0; outline: 0; }
QTableView, QTreeView, QListView { selection-background-color: @chosen; selection-color: @text; }
QHeaderView { background: @raised; }
QHeaderView::section, QTableCornerButton::section {
    background: @raised; color: @muted; font-weight: bold; border: 0; padding: 6px 8px; }
QHeaderView::section:hover { color: @text; }
QSplitter::handle { background: @background; }
QSplitter::handle:hover, QSplitter::handle:pressed { background: @faint; }
QSplitter::handle:horizontal { width: 2px; }
QSplitter::handle:vertical { height: 2px; }
QStatusBar { background: @panel; color: @muted; }
QStatusBar::item { border: 0; }
QProgressBar { background: @background; border: 1px solid @line; border-radius: 5px; text-align: center; }
QProgressBar::chunk { background: @chosen; border-radius: 4px; }
QGroupBox { border: 1px solid @line; border-radius: 5px; margin-top: 8px; padding-top: 10px; }
QGroupBox::title { subcontrol-origin: margin; left: 10px; padding: 0 4px; color: @muted; }
QDialogButtonBox QPushButton { min-width: 56px; }
QDialogButtonBox QPushButton:default:!focus { border-color: @accent; }
QAbstractScrollArea::corner { background: @panel; }
QScrollBar:horizontal { background: @panel; height: 10px; }
QScrollBar::handle:horizontal { background: @line; border-radius: 3px; margin: 2px; min-width: 24px; }
QScrollBar:vertical { background: @panel; width: 10px; }
QScrollBar::handle:vertical { background: @line; border-radius: 3px; margin: 2px; min-height: 24px; }
QScrollBar::handle:vertical:hover, QScrollBar::handle:horizontal:hover { background: @faint; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; width: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
)";

QString styleSheet() {
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@background", background},
        {"@panel", panel},
        {"@raised", raised},
        {"@line", line},
        {"@text", text},
        {"@muted", muted},
        {"@accent", accent},
        {"@faint", faint()},
        {"@bright", mix(accent, Qt::white, 0.2F)},
        {"@chosen", chosen()},
        {"@stripe", mix(background, panel, 0.5F)},
        {"@red", red},
    };
    QString sheet = rules;
    for (const auto& [name, color] : colors)
        sheet.replace(name, color.name());
    return sheet;
}

QPalette palette() {
    QPalette colors(raised, panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        colors.setColor(role, text);
        colors.setColor(QPalette::Disabled, role, faint());
    }
    colors.setColor(QPalette::Base, background);
    colors.setColor(QPalette::AlternateBase, panel);
    colors.setColor(QPalette::PlaceholderText, faint());
    colors.setColor(QPalette::Highlight, accent);
    colors.setColor(QPalette::HighlightedText, background);
    return colors;
}

QFont fontOf(const char* family, QFont::StyleHint fallback, int size, QFont::Weight weight) {
    QFont result(QStringList{family});
    result.setStyleHint(fallback);
    result.setPixelSize(size);
    result.setWeight(weight);
    return result;
}

void restyle(QWidget* widget, const char* property, bool value) {
    if (widget->property(property).toBool() == value)
        return;
    widget->setProperty(property, value);
    // A style sheet reads properties only as it polishes a widget.
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

} // namespace

QFont font(int size, QFont::Weight weight) {
    return fontOf("DejaVu Sans", QFont::SansSerif, size, weight);
}

QFont glyphFont(int size, QFont::Weight weight) {
    return fontOf("DejaVu Sans Mono", QFont::Monospace, size, weight);
}

QFont headingFont() {
    QFont result = font(11, QFont::Bold);
    result.setCapitalization(QFont::AllUppercase);
    result.setLetterSpacing(QFont::AbsoluteSpacing, 0.5);
    return result;
}

QColor mix(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor faint() {
    return mix(panel, muted, 0.55F);
}

QColor chosen() {
    return mix(raised, accent, 0.22F);
}

void drawBox(QPainter& painter, QRect box, const QColor& fill, const QColor& edge) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawArrow(QPainter& painter, QRect box, Qt::ArrowType way, const QColor& color) {
    const bool upright = way == Qt::UpArrow || way == Qt::DownArrow;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(box).center());
    painter.rotate((upright ? 0 : 90) + (way == Qt::UpArrow || way == Qt::RightArrow ? 180 : 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF(QList<QPointF>{{-3.5, -2}, {3.5, -2}, {0, 2.5}}));
    painter.restore();
}

int drawLine(QPainter& painter, QRect box, const QString& words, const QFont& type, const QColor& color,
             Qt::Alignment side) {
    if (words.isEmpty())
        return 0;
    painter.setFont(type);
    painter.setPen(color);
    const QFontMetrics metrics = painter.fontMetrics();
    QString shown = words;
    int width = metrics.horizontalAdvance(shown);
    if (width > box.width()) {
        shown = metrics.elidedText(words, Qt::ElideRight, box.width());
        width = metrics.horizontalAdvance(shown);
    }
    const int spare = box.width() - width;
    const int indent = side == Qt::AlignLeft ? 0 : spare / (side == Qt::AlignRight ? 1 : 2);
    painter.drawText(box.x() + indent, box.y() + (box.height() - metrics.height()) / 2 + metrics.ascent(),
                     shown);
    return width;
}

QLabel* label(const QString& words, const QFont& type, const QColor& color) {
    auto* result = new QLabel;
    result->setTextFormat(Qt::PlainText);
    result->setText(words);
    result->setFont(type);
    result->setStyleSheet("color: " + color.name());
    return result;
}

void pad(QLabel* label, QMargins margins) {
    label->setIndent(0);
    label->setStyleSheet(label->styleSheet() + QString("; padding: %1px %2px %3px %4px")
                                                   .arg(margins.top())
                                                   .arg(margins.right())
                                                   .arg(margins.bottom())
                                                   .arg(margins.left()));
}

QPushButton* button(const QString& name, const QString& words, bool primary) {
    auto* result = new QPushButton(words);
    result->setObjectName(name);
    result->setProperty("primary", primary);
    return result;
}

void setPrimary(QPushButton* button, bool primary) {
    restyle(button, "primary", primary);
}

void setInvalid(QWidget* editor, bool invalid) {
    restyle(editor, "invalid", invalid);
}

void apply(QApplication& application) {
    QApplication::setStyle(new ControlStyle);
    QApplication::setPalette(palette());
    QApplication::setFont(font());
    // A blinking cursor would wake an idle window twice a second.
    QApplication::setCursorFlashTime(0);
    application.setStyleSheet(styleSheet());
}

} // namespace yendor::theme
