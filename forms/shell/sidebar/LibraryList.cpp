#include "forms/shell/sidebar/LibraryList.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace vaward {
namespace {

using RowType = LibraryModel::Row::Type;

QRect plusAreaOf(const QRect &heading)
{
    return {heading.right() - heading.height() + 1, heading.top(), heading.height(), heading.height()};
}

/// Paints the sidebar's headings and documents.
class LibraryRowPainter : public QStyledItemDelegate
{
public:
    LibraryRowPainter(const LibraryModel &model, QObject *parent)
        : QStyledItemDelegate(parent), m_model(model)
    {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {40, scaled(25)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const RowType type = m_model.rowAt(index).type;
        const bool isOpen = option.state & QStyle::State_Selected;
        painter->save();
        paintBackground(*painter, option, type);

        QRect area = option.rect.adjusted(type == RowType::Heading ? 1 : 7, 0, -6, 0);
        painter->setPen(isOpen ? theme().onStrong : theme().muted);
        if (type == RowType::Heading) {
            area.setTop(area.top() + scaled(5));
            area.setRight(plusAreaOf(option.rect).left());
            painter->setFont(bodyFont(16));
            painter->drawText(plusAreaOf(option.rect).translated(0, 1), Qt::AlignCenter, "+");
        }
        if (const QString remark = m_model.remarkAt(index); !remark.isEmpty()) {
            painter->setFont(bodyFont(11));
            painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, remark);
            area.setRight(area.right() - painter->fontMetrics().horizontalAdvance(remark) - 6);
        }
        if (type == RowType::Document && !isOpen)
            painter->setPen(theme().ink);
        painter->setFont(type == RowType::Heading ? bodyFont(11, QFont::DemiBold) : bodyFont());
        const QString text =
            type == RowType::Heading ? index.data().toString().toUpper() : index.data().toString();
        painter->drawText(area, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
        painter->restore();
    }

private:
    static void paintBackground(QPainter &painter, const QStyleOptionViewItem &option, RowType type)
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter.setBrush(option.state & QStyle::State_Selected ? theme().strong : theme().border);
            painter.drawRoundedRect(
                type == RowType::Heading ? plusAreaOf(option.rect).adjusted(2, 4, -2, 0) : option.rect, 4, 4);
        }
        if ((option.state & QStyle::State_HasFocus)
            && option.widget->window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
            painter.setPen(QPen(theme().sideA, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 4, 4);
        }
    }

    const LibraryModel &m_model;
};

} // namespace

LibraryList::LibraryList(LibraryModel &model, QWidget *parent) : QListView(parent), m_model(model)
{
    named(this, "libraryList", Tr::tr("Library"));
    setProperty("role", "bare");
    setItemDelegate(new LibraryRowPainter(model, this));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);
    viewport()->setAttribute(Qt::WA_Hover);
    setModel(&model);

    connect(&model, &QAbstractItemModel::modelAboutToBeReset, this, [this] {
        const Listing *current = m_model.listingAt(currentIndex());
        m_currentBeforeReset = current ? current->id : DocumentId();
        m_rowBeforeReset = currentIndex().row();
    });
    connect(&model, &QAbstractItemModel::modelReset, this, [this] {
        markOpenDocument();
        const QModelIndex same = m_model.indexOf(m_currentBeforeReset);
        setAutoScroll(false);
        setCurrentIndex(same.isValid() ? same
                                       : m_model.index(std::min(m_rowBeforeReset, m_model.rowCount() - 1)));
        setAutoScroll(true);
    });
}

void LibraryList::setOpenDocument(const DocumentId &id)
{
    m_open = id;
    markOpenDocument();
    if (selectionModel()->hasSelection())
        setCurrentIndex(selectedIndexes().first());
}

void LibraryList::markOpenDocument()
{
    selectionModel()->select(m_model.indexOf(m_open), QItemSelectionModel::ClearAndSelect);
}

void LibraryList::goToFirstDocument()
{
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (m_model.listingAt(m_model.index(row))) {
            setCurrentIndex(m_model.index(row));
            return;
        }
    }
}

void LibraryList::activateCurrent()
{
    if (const Listing *listing = m_model.listingAt(currentIndex()))
        emit requested(Request::Open, DocumentId(listing->id));
    else if (currentIndex().isValid())
        emit newRequested(m_model.rowAt(currentIndex()).kind);
}

std::optional<LibraryList::Request> LibraryList::requestOf(const QKeyEvent &key) const
{
    if (key.key() == Qt::Key_Delete)
        return Request::Delete;
    if (key.key() == Qt::Key_F2)
        return Request::Rename;
    if (key.keyCombination() == (Qt::CTRL | Qt::Key_D))
        return Request::Duplicate;
    return std::nullopt;
}

bool LibraryList::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto &key = *static_cast<QKeyEvent *>(event);
        const bool typed =
            !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) && !key.text().isEmpty();
        if (typed || requestOf(key) || (m_deletionUndoable && key.matches(QKeySequence::Undo))) {
            event->accept();
            return true;
        }
    }
    return QListView::event(event);
}

void LibraryList::keyPressEvent(QKeyEvent *event)
{
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    const Listing *listing = m_model.listingAt(currentIndex());
    const std::optional<Request> request = requestOf(*event);
    const bool onHeading = currentIndex().isValid() && m_model.rowAt(currentIndex()).type == RowType::Heading;
    if (request && listing && !event->isAutoRepeat())
        emit requested(*request, DocumentId(listing->id));
    else if (m_deletionUndoable && event->matches(QKeySequence::Undo))
        emit undoRequested();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        activateCurrent();
    else if (event->key() == Qt::Key_Space && onHeading)
        m_model.toggleFolded(m_model.rowAt(currentIndex()).kind);
    else
        QListView::keyPressEvent(event);
}

void LibraryList::mouseReleaseEvent(QMouseEvent *event)
{
    QListView::mouseReleaseEvent(event);
    const QModelIndex clicked = indexAt(event->pos());
    if (event->button() != Qt::LeftButton || !clicked.isValid() || clicked != currentIndex())
        return;
    const LibraryModel::Row row = m_model.rowAt(clicked);
    if (row.type == RowType::Heading && !plusAreaOf(visualRect(clicked)).contains(event->pos()))
        m_model.toggleFolded(row.kind);
    else
        activateCurrent();
}

void LibraryList::contextMenuEvent(QContextMenuEvent *event)
{
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const QModelIndex index = byMouse ? indexAt(event->pos()) : currentIndex();
    if (const Listing *listing = m_model.listingAt(index))
        emit menuRequested(DocumentId(listing->id),
                           byMouse ? event->globalPos()
                                   : viewport()->mapToGlobal(visualRect(index).center()));
}

void LibraryList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_model.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().muted);
    painter.drawText(viewport()->rect().adjusted(7, 10, -7, 0), Qt::TextWordWrap,
                     Tr::tr("Nothing has that name. Try fewer letters."));
}

QItemSelectionModel::SelectionFlags LibraryList::selectionCommand(const QModelIndex &, const QEvent *) const
{
    return QItemSelectionModel::NoUpdate;
}

} // namespace vaward
