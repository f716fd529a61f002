#include "editor/theme/sheet.h"

#include "editor/theme/theme.h"

#include <QRegularExpression>

namespace yendor::theme {
namespace {

constexpr const char* commonRules = R"(
QMenuBar { background: @panel; padding: 3px 4px 0 4px; }
QMenuBar::item { padding: 4px 10px; border-radius: 4px; }
QMenuBar::item:disabled { color: @faint; }
QMenuBar::item:selected { background: @hovered; }
QMenu { background: @raised; border: 1px solid @line; padding: 5px; }
QMenu::item { padding: 4px 18px 4px 14px; border-radius: 4px; }
QMenu::item:selected { background: @chosen; }
QMenu::item:disabled { color: @faint; }
QMenu::separator { height: 1px; background: @line; margin: 4px 8px; }
QMainWindow::separator { background: @background; width: 2px; height: 2px; }
QMainWindow::separator:hover { background: @faint; }
QTabBar::tab { color: @muted; padding: 8px 18px; border-bottom: 3px solid transparent; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QTabBar::tab:selected:focus { background: @raised; }
QToolTip { background: @raised; color: @text; border: 1px solid @line; padding: 4px; }
QFrame#picker { background: @raised; border: 1px solid @faint; }
QFrame#card { background: @panel; border: 1px solid @line; border-radius: 8px; }
QPushButton { background: @raised; border: 1px solid @line; border-radius: 5px; padding: 7px 16px; outline: 0; }
QPushButton:hover { background: @hovered; }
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
QToolButton:hover { background: @hovered; }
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

/// Surfaces are all but black, so lines part them. A control's margin is what its edge grows into.
constexpr const char* highContrastRules = R"(
QMainWindow::separator, QSplitter::handle { background: @line; }
QPushButton, QToolButton, QLineEdit, QPlainTextEdit { margin: 1px; }
QPushButton:focus, QToolButton:focus, QLineEdit:focus, QPlainTextEdit:focus {
    border: 2px solid @accent; margin: 0; }
QPushButton[primary="true"]:focus { border-color: @text; }
QLineEdit[invalid="true"], QPlainTextEdit[invalid="true"] { border-color: @red; }
QToolButton:checked:!focus { border-color: @text; }
QMenu::item:selected, QMenuBar::item:selected { background: @accent; color: @background; }
QMenu::item:selected:disabled { background: @hovered; color: @muted; }
QTabBar::tab:selected:focus { background: @accent; color: @background; }
QHeaderView::section { border-bottom: 1px solid @line; }
QProgressBar::chunk { border: 1px solid @accent; }
)";

/// Lines as thin as this look no better for growing with the text.
constexpr int thickestLine = 2;

QColor colorNamed(QStringView name) {
    const std::initializer_list<std::pair<const char16_t*, QColor>> colors{
        {u"background", background},
        {u"panel", panel},
        {u"raised", raised},
        {u"line", line},
        {u"text", text},
        {u"muted", muted},
        {u"accent", accent},
        {u"red", red},
        {u"green", green},
        {u"blue", blue},
        {u"faint", faint()},
        {u"chosen", chosen()},
        {u"hovered", hovered()},
        {u"bright", mix(accent, scheme() == Scheme::Light ? Qt::black : Qt::white, 0.2F)},
        {u"stripe", mix(background, panel, 0.5F)},
    };
    for (const auto& [known, color] : colors) {
        if (name == QStringView(known))
            return color;
    }
    qWarning("The theme has no colour named %s.", qPrintable(name.toString()));
    return text;
}

} // namespace

QString resolved(const QString& rules) {
    static const QRegularExpression variable("@([a-z]+)|([0-9]+)px");
    QString sheet;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(rules)) {
        sheet += QStringView(rules).sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (const int length = match.capturedView(2).toInt(); match.capturedLength(1) == 0)
            sheet += QString::number(length > thickestLine ? scaled(length) : length) + "px";
        else
            sheet += colorNamed(match.capturedView(1)).name();
    }
    return sheet + rules.sliced(done);
}

QString applicationSheet() {
    return resolved(QString(commonRules) + (scheme() == Scheme::HighContrast ? highContrastRules : ""));
}

QPalette applicationPalette() {
    QPalette colors(raised.color(), panel.color());
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colors.setColor(role, text);
        colors.setColor(QPalette::Disabled, role, faint());
    }
    colors.setColor(QPalette::Base, background);
    colors.setColor(QPalette::AlternateBase, panel);
    colors.setColor(QPalette::ToolTipBase, raised);
    colors.setColor(QPalette::PlaceholderText, muted);
    colors.setColor(QPalette::Link, blue);
    colors.setColor(QPalette::LinkVisited, blue);
    colors.setColor(QPalette::Highlight, accent);
    colors.setColor(QPalette::HighlightedText, background);
    return colors;
}

} // namespace yendor::theme
