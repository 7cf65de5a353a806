"""An editor for the tests to type in: pytest-lsp's client, and a project with the tally dialect."""

import asyncio
import shutil
from pathlib import Path
from urllib.parse import unquote, urlparse

import pytest
import pytest_lsp
from lsprotocol import types

TALLY = Path(__file__).parents[3] / "docs/examples/tally/Tally.td"
PATIENCE = 120
HINT = types.DiagnosticSeverity.Hint
CAPABILITIES = types.ClientCapabilities(
    text_document=types.TextDocumentClientCapabilities(
        hover=types.HoverClientCapabilities(content_format=[types.MarkupKind.Markdown]),
        publish_diagnostics=types.PublishDiagnosticsClientCapabilities(related_information=True),
        document_symbol=types.DocumentSymbolClientCapabilities(
            hierarchical_document_symbol_support=True
        ),
        rename=types.RenameClientCapabilities(prepare_support=True),
    )
)


def utf16_size(text):
    return len(text.encode("utf-16-le")) // 2


def position_after(text):
    return types.Position(text.count("\n"), utf16_size(text.rpartition("\n")[2]))


def offset_of(text, position):
    lines = text.split("\n")
    start = lines[position.line].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le")
    return sum(len(line) + 1 for line in lines[: position.line]) + len(start)


def mark(text, extent):
    """Returns the line that a range starts on, with the range in «»."""
    start, end = offset_of(text, extent.start), offset_of(text, extent.end)
    return f"{text[:start]}«{text[start:end]}»{text[end:]}".split("\n")[extent.start.line].strip()


class Buffer:
    """An open file. A place in it is given as some of its text, with `|` for the cursor."""

    def __init__(self, editor, path, text):
        self.editor, self.client = editor, editor.client
        self.path, self.uri, self.text, self.version = path, path.as_uri(), text, 1
        self.id = types.TextDocumentIdentifier(self.uri)
        language = "tablegen" if path.suffix == ".td" else "mlir"
        item = types.TextDocumentItem(self.uri, language, self.version, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def replace(self, old, new):
        before, _, after = self.text.partition(old)
        assert old in self.text
        extent = types.Range(position_after(before), position_after(before + old))
        self.text, self.version = before + new + after, self.version + 1
        self.client.text_document_did_change(
            types.DidChangeTextDocumentParams(
                types.VersionedTextDocumentIdentifier(self.version, self.uri),
                [types.TextDocumentContentChangePartial(extent, new)],
            )
        )

    def set(self, text):
        self.replace(self.text, text)

    def close(self):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.id))

    def at(self, place):
        start = self.text.index(place.replace("|", ""))
        return position_after(self.text[: start + place.index("|")])

    def marked(self, extent):
        return mark(self.text, extent)

    async def diagnostics(self):
        # The server checks every document before it answers a request.
        await self.symbols()
        return list(self.client.diagnostics[self.uri])

    async def problems(self):
        found = await self.diagnostics()
        return [(self.marked(d.range), d.message) for d in found if d.severity != HINT]

    async def hints(self):
        found = await self.diagnostics()
        return [(self.marked(d.range), d.message) for d in found if d.severity == HINT]

    async def symbols(self):
        request = self.client.text_document_document_symbol_async
        return await asyncio.wait_for(request(types.DocumentSymbolParams(self.id)), PATIENCE)

    async def complete(self, place):
        params = types.CompletionParams(self.id, self.at(place))
        found = await self.client.text_document_completion_async(params)
        return {item.label: item for item in found.items}

    async def hover(self, place):
        params = types.HoverParams(self.id, self.at(place))
        found = await self.client.text_document_hover_async(params)
        return found and found.contents.value

    async def definition(self, place):
        params = types.DefinitionParams(self.id, self.at(place))
        found = await self.client.text_document_definition_async(params)
        return found and self.editor.marked(found[0])

    async def references(self, place, with_definition=True):
        context = types.ReferenceContext(with_definition)
        params = types.ReferenceParams(context, self.id, self.at(place))
        found = await self.client.text_document_references_async(params)
        return [self.editor.marked(location) for location in found]

    def edited(self, edits):
        text = self.text
        for edit in reversed(edits):
            start, end = (offset_of(self.text, end) for end in (edit.range.start, edit.range.end))
            text = text[:start] + edit.new_text + text[end:]
        return text

    async def rename(self, place, name):
        params = types.RenameParams(self.id, self.at(place), name)
        found = await self.client.text_document_rename_async(params)
        return self.edited(found.changes[self.uri])

    async def prepare_rename(self, place):
        params = types.PrepareRenameParams(self.id, self.at(place))
        found = await self.client.text_document_prepare_rename_async(params)
        return found and self.marked(found)

    async def formatted(self, start=None, end=None):
        options = types.FormattingOptions(tab_size=8, insert_spaces=False)
        if start:
            extent = types.Range(self.at(start), self.at(end))
            params = types.DocumentRangeFormattingParams(self.id, extent, options)
            return self.edited(await self.client.text_document_range_formatting_async(params))
        params = types.DocumentFormattingParams(self.id, options)
        return self.edited(await self.client.text_document_formatting_async(params) or [])

    async def links(self):
        found = await self.client.text_document_document_link_async(
            types.DocumentLinkParams(self.id)
        )
        return [(self.marked(link.range), link.target.rpartition("/")[2]) for link in found]


class Editor:
    def __init__(self, client, folder):
        self.client, self.folder, self.buffers = client, folder, {}

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def open(self, name, text=None):
        path = self.folder / name
        buffer = Buffer(self, path, path.read_text() if text is None else text)
        self.buffers[buffer.uri] = buffer
        return buffer

    def add_folder(self, path):
        event = types.WorkspaceFoldersChangeEvent([types.WorkspaceFolder(path.as_uri(), "")], [])
        self.client.workspace_did_change_workspace_folders(
            types.DidChangeWorkspaceFoldersParams(event)
        )

    def notice(self, path):
        event = types.FileEvent(path.as_uri(), types.FileChangeType.Changed)
        self.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))

    def marked(self, location):
        if location.uri in self.buffers:
            return self.buffers[location.uri].marked(location.range)
        path = Path(unquote(urlparse(location.uri).path))
        return f"{path.name}: {mark(path.read_text(encoding='utf-8-sig'), location.range)}"


@pytest_lsp.fixture(config=pytest_lsp.ClientServerConfig(server_command=["asmform-lsp"]))
async def client(lsp_client: pytest_lsp.LanguageClient):
    await lsp_client.initialize_session(types.InitializeParams(CAPABILITIES))
    yield
    await lsp_client.shutdown_session()
    assert lsp_client._server.returncode == 0


@pytest.fixture
def bare_editor(client, tmp_path):
    folder = tmp_path / "a projéct 100%"
    folder.mkdir()
    shutil.copy(TALLY, folder)
    return Editor(client, folder)


@pytest.fixture
def editor(bare_editor):
    bare_editor.write("asmform-flags.txt", "--dialect Tally.td\n")
    return bare_editor
