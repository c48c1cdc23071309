#include "forms/common/Editing.h"

#include "forms/common/Controls.h"
#include "rules/base/Tr.h"

#include <QAction>

namespace vaward {

/// One step of the undo stack: the document before and after.
class EditingBase::Change : public QUndoCommand
{
public:
    Change(EditingBase &editing, const QString &name, Document after, QString mergeKey)
        : QUndoCommand(withoutMnemonic(name.simplified())), m_editing(editing), m_before(editing.m_document),
          m_after(std::move(after)), m_mergeKey(std::move(mergeKey))
    {}

    void undo() override { m_editing.take(m_before); }
    void redo() override { m_editing.take(m_after); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *later = static_cast<const Change *>(other);
        if (later->m_mergeKey != m_mergeKey)
            return false;
        m_after = later->m_after;
        return true;
    }

private:
    EditingBase &m_editing;
    Document m_before;
    Document m_after;
    QString m_mergeKey;
};

EditingBase::EditingBase(Workspace &workspace, Document document, QObject *parent)
    : QObject(parent), m_workspace(workspace), m_document(std::move(document)),
      m_actions{m_stack.createUndoAction(this, Tr::tr("Undo")),
                m_stack.createRedoAction(this, Tr::tr("Redo"))}
{
    m_actions[0]->setObjectName("undo");
    m_actions[1]->setObjectName("redo");
}

void EditingBase::replace(const QString &name, Document after, const QString &mergeKey)
{
    m_stack.push(new Change(*this, name, std::move(after), mergeKey));
}

void EditingBase::take(const Document &document)
{
    m_document = document;
    m_stored = m_workspace.store(m_document);
    emit changed();
}

} // namespace vaward
