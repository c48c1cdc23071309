#pragma once

#include "model/document/Document.h"

#include <QWidget>

class QAction;
class QLabel;

namespace vaward {

class Workspace;

/// A strip that shows itself when the library has another version of a document's rules. The document changes
/// only when the player has seen what that would do, and accepts.
class UpdateNotice : public QWidget
{
    Q_OBJECT

public:
    explicit UpdateNotice(Workspace &workspace, QWidget *parent = nullptr);

    /// An army, scenario or game. Cheap enough to call after every change.
    void present(const Document &document);
    /// "Change rules…", for the page's menu: the same preview, for any rule set.
    QAction *changeRulesAction() const { return m_change; }

signals:
    /// Of the same kind as was presented. The page makes the change and stores it.
    void accepted(const vaward::Document &updated);

private:
    void lookUpLatest();
    void refresh();
    void review();
    void decline();
    QString declinedKey() const;

    Workspace &m_workspace;
    std::optional<Document> m_document;
    std::optional<SharedRules> m_latest;
    QLabel *m_text;
    QAction *m_change;
};

} // namespace vaward
