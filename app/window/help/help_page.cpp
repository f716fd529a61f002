#include "app/window/help/help_page.h"

#include "app/window/help/manual.h"
#include "editor/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace yendor {
namespace {

constexpr std::array headingSizes{21, 16, 14};
constexpr int mostHighlights = 500;
constexpr int cellPadding = 4;

QTextCharFormat dressed(const QTextCharFormat& format, const QTextBlockFormat& block) {
    const bool code = format.fontFixedPitch() || block.hasProperty(QTextFormat::BlockCodeFence) ||
                      format.font().family() == QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    const QString target = format.anchorHref();
    QTextCharFormat result;
    if (target.startsWith("glyph:")) {
        result.setFont(theme::glyphFont(15));
        result.setForeground(theme::colorOf({target.section(':', 1).toUInt(nullptr, 16)}));
        return result;
    }
    if (const int level = block.headingLevel(); level > 0) {
        const auto rank = std::min(static_cast<std::size_t>(level), headingSizes.size()) - 1;
        result.setFont(theme::font(headingSizes.at(rank), QFont::Bold));
        result.setForeground((level == 2 ? theme::accent : theme::text).color());
    } else if (code) {
        result.setFont(theme::glyphFont(12, QFont::Normal));
        result.setForeground(
            (block.hasProperty(QTextFormat::BlockCodeFence) ? theme::text : theme::accent).color());
    } else {
        result.setFont(theme::font(13, format.fontWeight() > QFont::Normal ? QFont::Bold : QFont::Normal));
        result.setFontItalic(format.fontItalic());
    }
    if (!target.isEmpty()) {
        result.setAnchor(true);
        result.setAnchorHref(target);
        result.setForeground(theme::blue.color());
        result.setFontUnderline(true);
    }
    return result;
}

void dressBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : theme::scaled(16));
        format.setBottomMargin(theme::scaled(6));
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setNonBreakableLines(false);
        format.setBackground(theme::raised.color());
    } else if (cursor.currentTable() == nullptr) {
        format.setTopMargin(0);
        format.setBottomMargin(theme::scaled(block.textList() != nullptr ? 5 : 9));
        if (!block.text().contains(QChar::ObjectReplacementCharacter))
            format.setLineHeight(112, QTextBlockFormat::ProportionalHeight);
    }
    cursor.setBlockFormat(format);
    for (const QTextLayout::FormatRange& run : block.textFormats()) {
        if (run.format.isImageFormat())
            continue;
        cursor.setPosition(block.position() + run.start);
        cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(dressed(run.format, format));
    }
}

/// Of two columns, the first one's part of the width, as a percentage.
int firstShare(const QTextTable& table) {
    std::array<int, 2> lengths{1, 1};
    for (int row = 0; row < table.rows(); ++row) {
        for (std::size_t column = 0; column < lengths.size(); ++column) {
            const QTextTableCell cell = table.cellAt(row, static_cast<int>(column));
            lengths.at(column) += cell.lastPosition() - cell.firstPosition();
        }
    }
    return std::clamp(100 * lengths[0] / (lengths[0] + lengths[1]), 32, 60);
}

/// Qt's own tables are cramped, boxed in, and each as wide as its text.
void dressTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(theme::scaled(cellPadding));
    format.setTopMargin(4);
    format.setBottomMargin(theme::scaled(10));
    const auto share = [](int percent) { return QTextLength(QTextLength::PercentageLength, percent); };
    format.setWidth(share(100));
    if (table.columns() == 2)
        format.setColumnWidthConstraints({share(firstShare(table)), share(100 - firstShare(table))});
    table.setFormat(format);
    for (int row = 0; row < table.rows(); row += 2) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextCharFormat shaded = cell.format();
            shaded.setBackground(theme::mix(theme::panel, theme::raised, row == 0 ? 1.0F : 0.55F));
            cell.setFormat(shaded);
        }
    }
}

} // namespace

HelpPage::HelpPage(const Manual& manual) : manual_(&manual) {
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    theme::style(this, "QTextBrowser { background: @panel; color: @text; border: 1px solid @panel; } "
                       "QTextBrowser:focus { border-color: @muted; }");
    theme::follow(this, [this] { typeset(); });
}

void HelpPage::present(const QString& markdown) {
    markdown_ = markdown;
    typeset();
    verticalScrollBar()->setValue(0);
}

/// It is dressed before it is shown, or each change would lay it out again.
void HelpPage::typeset() {
    auto* const page = new QTextDocument(this);
    page->setUndoRedoEnabled(false);
    page->setDefaultFont(theme::font());
    page->setIndentWidth(theme::scaled(22));
    page->setMarkdown(markdown_, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    page->setDocumentMargin(theme::margin - 1);
    QTextCursor whole(page);
    whole.beginEditBlock();
    takePictures(*page);
    fitPictures(*page);
    for (QTextBlock block = page->begin(); block.isValid(); block = block.next())
        dressBlock(block);
    for (QTextFrame* const frame : page->rootFrame()->childFrames()) {
        if (auto* const table = qobject_cast<QTextTable*>(frame))
            dressTable(*table);
    }
    whole.endEditBlock();
    setExtraSelections({});
    // First, since a scroll bar may come or go with the page, and its pictures are then fitted again.
    const std::unique_ptr<QTextDocument> last(std::exchange(page_, page));
    setDocument(page);
}

/// Any other picture gives way to its caption. Qt would look for it on the disk, whatever `loadResource`
/// said.
void HelpPage::takePictures(QTextDocument& page) {
    pictures_.clear();
    const QString mark(QChar::ObjectReplacementCharacter);
    for (QTextCursor found = page.find(mark); !found.isNull(); found = page.find(mark, found)) {
        const QTextImageFormat format = found.charFormat().toImageFormat();
        const QTextTable* const table = found.currentTable();
        if (QImage whole = manual_->picture(format.name()); !whole.isNull())
            pictures_.push_back(
                {found.selectionStart(), std::move(whole), table != nullptr ? table->columns() : 1});
        else
            found.insertText(format.stringProperty(QTextFormat::ImageAltText), {});
    }
}

/// They are scaled here, since Qt scales coarsely as it paints.
void HelpPage::fitPictures(QTextDocument& page) const {
    // Not the viewport's width, or a scroll bar that came and went would fit them again.
    const int room = width() - 2 * theme::margin - verticalScrollBar()->sizeHint().width();
    for (const auto& [position, whole, columns] : pictures_) {
        QTextCursor cursor(&page);
        cursor.setPosition(position);
        cursor.setPosition(position + 1, QTextCursor::KeepAnchor);
        const int inset = cursor.currentList() != nullptr ? qRound(page.indentWidth())
                          : columns > 1                   ? 2 * theme::scaled(cellPadding)
                                                          : 0;
        const int fitted = std::clamp(room / columns - inset, 1, whole.width());
        const QString name = "picture:" + QString::number(position);
        page.addResource(QTextDocument::ImageResource, name,
                         QPixmap::fromImage(whole.scaledToWidth(qRound(fitted * devicePixelRatioF()),
                                                                Qt::SmoothTransformation)));
        QTextImageFormat format = cursor.charFormat().toImageFormat();
        format.setName(name);
        format.setWidth(fitted);
        cursor.setCharFormat(format);
    }
}

void HelpPage::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        fitPictures(*page_);
    QTextBrowser::resizeEvent(event);
}

void HelpPage::scrollTo(const QString& anchor) {
    for (QTextBlock block = page_->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 1 && anchorOf(block.text()) == anchor) {
            setTextCursor(QTextCursor(block));
            return scrollTo(qRound(page_->documentLayout()->blockBoundingRect(block).top()) -
                            theme::margin / 2);
        }
    }
}

void HelpPage::scrollTo(int offset) {
    // A long page is laid out bit by bit, and the scroll bar reaches only as far as that has got.
    if (offset > 0)
        verticalScrollBar()->setMaximum(std::max(0, qRound(page_->size().height()) - viewport()->height()));
    verticalScrollBar()->setValue(offset);
}

void HelpPage::highlight(const QStringList& sought) {
    QTextCharFormat mark;
    mark.setBackground(theme::accent.color());
    mark.setForeground(theme::background.color());
    QList<ExtraSelection> marks;
    for (const QString& word : sought) {
        for (QTextCursor found = page_->find(word); !found.isNull() && marks.size() < mostHighlights;
             found = page_->find(word, found))
            marks << ExtraSelection{found, mark};
    }
    setExtraSelections(marks);
}

} // namespace yendor
