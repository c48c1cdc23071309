#pragma once

#include "forms/shell/sidebar/LibraryModel.h"

#include <QListView>

namespace vaward {

/// Draws the library, and turns clicks and keys into requests. The open document is the selected row.
class LibraryList : public QListView
{
    Q_OBJECT

public:
    enum class Request { Open, Rename, Duplicate, Delete };

    explicit LibraryList(LibraryModel &model, QWidget *parent = nullptr);

    void setOpenDocument(const DocumentId &id);
    /// While it is, the undo key here brings back the last deleted document.
    void setDeletionUndoable(bool undoable) { m_deletionUndoable = undoable; }
    void goToFirstDocument();
    void activateCurrent();

signals:
    void requested(vaward::LibraryList::Request request, const vaward::DocumentId &id);
    void menuRequested(const vaward::DocumentId &id, const QPoint &onScreen);
    void newRequested(vaward::DocumentKind kind);
    void undoRequested();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex &, const QEvent *) const override;

private:
    std::optional<Request> requestOf(const QKeyEvent &key) const;
    void markOpenDocument();

    LibraryModel &m_model;
    DocumentId m_open;
    int m_rowBeforeReset = 0;
    DocumentId m_currentBeforeReset;
    bool m_deletionUndoable = false;
};

} // namespace vaward
