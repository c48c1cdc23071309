#pragma once

#include "forms/common/Workspace.h"

#include <QUndoStack>

#include <functional>

namespace vaward {

/// The part of Editing that does not depend on the kind of document.
class EditingBase : public QObject
{
    Q_OBJECT

public:
    EditingBase(Workspace &workspace, Document document, QObject *parent);

    Workspace &workspace() const { return m_workspace; }
    /// Undo, then redo.
    QList<QAction *> undoActions() const { return m_actions; }
    /// Whether the last change reached the library.
    bool isStored() const { return m_stored; }

signals:
    /// After a change, an undo or a redo.
    void changed();

protected:
    const Document &current() const { return m_document; }
    void replace(const QString &name, Document after, const QString &mergeKey);

private:
    class Change;
    void take(const Document &document);

    Workspace &m_workspace;
    Document m_document;
    QUndoStack m_stack;
    QList<QAction *> m_actions;
    bool m_stored = true;
};

/// An army, scenario or rule set that is open in an editor. Each change is stored at once and can be undone.
template <class Value>
class Editing : public EditingBase
{
public:
    Editing(Workspace &workspace, Value value, QObject *parent)
        : EditingBase(workspace, std::move(value), parent)
    {}

    /// References into it last until the next change.
    const Value &value() const { return std::get<Value>(current()); }

    /// `name` is the undo step's. Changes in a row with the same `mergeKey`, as in typing, are one step.
    void change(const QString &name, const std::function<void(Value &)> &edit, const QString &mergeKey = {})
    {
        Value after = value();
        edit(after);
        if (!(after == value()))
            replace(name, std::move(after), mergeKey);
    }
};

} // namespace vaward
