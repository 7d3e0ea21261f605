package dev.portproof.facts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What apps build by hand, or take from a library, in place of UIKit's own. */
class UiKitIdiomsTest {
    @TempDir
    Path folder;

    private SwiftApp app(String source) throws IOException {
        return SwiftApp.of(
                folder, source + UiKitTest.LAUNCH.formatted("UINavigationController(rootViewController: Home())"));
    }

    @Test
    void privateMethodIsNotOverriddenAndHidesNoFreeFunction() throws IOException {
        SwiftApp app = app("""
                func make<T>(_ view: T, _ change: (T) -> Void) -> T { change(view); return view }
                extension UIViewController { var rootViewController: UIViewController { self } }
                struct App {}
                class Base: UIViewController {
                  override func viewDidLoad() { make() }
                  private func make() { title = "Base" }
                }
                class Home: Base {
                  override func viewDidLoad() { super.viewDidLoad(); make() }
                  private func make() { view.addSubview(make(UILabel()) { $0.text = "Own" }) }
                }
                """);
        assertThat(app.demanded("Home/default")).containsExactly("Base", "Own");
    }

    @Test
    void segmentsAndChangingTitlesAreActionsOfTheirOwn() throws IOException {
        SwiftApp app = app("""
                class Home: UIViewController {
                  let run = UIButton()
                  override func viewDidLoad() {
                    view.addSubview(UISegmentedControl(items: ["Day", "Week"]))
                    run.setTitle("Start", for: .normal)
                    run.addTarget(self, action: #selector(tap), for: .touchUpInside)
                    view.addSubview(run)
                  }
                  @objc func tap() { run.setTitle("Stop", for: .normal) }
                }
                """);
        assertThat(app.screen("Home").actions())
                .extracting(Action::label)
                .containsExactly("Day", "Week", "Start", "Stop");
        assertThat(app.demanded("Home/default")).containsExactly("Day", "Week");
    }

    @Test
    void whatOnlyALibraryCallsOrShowsIsUnsure() throws IOException {
        SwiftApp app = app("""
                class Tile { var tap: (() -> Void)? }
                class Home: UIViewController {
                  let tile = Tile()
                  override func viewDidLoad() {
                    tile.tap = { self.present(Help(), animated: true) }
                    Docks.shared.dock(UIBarButtonItem(title: "More", style: .plain, target: self, action: #selector(more)))
                  }
                  @objc func more() { show(Detail(), sender: nil) }
                }
                """);
        assertThat(app.edges()).containsExactlyInAnyOrder("root Home", "Home/more push Detail?", "Home sheet Help?");
    }

    @Test
    void controllerThatOnlyHostsWhatItIsGivenIsNoPage() throws IOException {
        SwiftApp app = SwiftApp.of(folder, """
                struct Start: View { var body: some View { Text("Hello") } }
                class Frame<Content: View>: UIViewController {
                  let child: UIHostingController<Content>
                  init(_ content: Content) { child = UIHostingController(rootView: content); super.init(nibName: nil, bundle: nil) }
                  override func viewDidLoad() { addChild(child) }
                }
                """ + UiKitTest.LAUNCH.formatted("Frame(Start())"));
        assertThat(app.edges()).containsExactly("root Start");
    }

    @Test
    void ownAlertControllerIsAStateOfThePageThatPresentsIt() throws IOException {
        SwiftApp app = app("""
                class NiceAlertVC: UIViewController { override func viewDidLoad() {
                  let label = UILabel(); label.text = "Saved"; view.addSubview(label)
                } }
                class Home: UIViewController {
                  override func viewDidLoad() {
                    navigationItem.rightBarButtonItem = UIBarButtonItem(barButtonSystemItem: .save, target: self, action: #selector(save))
                  }
                  @objc func save() { present(NiceAlertVC(), animated: true) }
                }
                """);
        assertThat(app.screens()).containsExactly("Home");
        assertThat(app.state("Home/alert-saved").raisedBy()).containsExactly("Home/save");
    }

    @Test
    void statesAreToldByTheFunctionsThatThePageItselfCalls() throws IOException {
        SwiftApp app = app("""
                class Home: UIViewController { override func viewDidLoad() {
                  Service.load { items in if items == nil { self.presentRetryView() } else { self.showEmptyState() } }
                } }
                """);
        assertThat(app.states("Home")).containsExactly("Home/default", "Home/empty", "Home/error");
    }

    @Test
    void formLibrarysRowsAreControls() throws IOException {
        SwiftApp app = app("""
                class Home: FormViewController { override func viewDidLoad() {
                  let row = ButtonRow() { $0.title = "Details" }
                  row.onCellSelection { _, _ in self.show(Detail(), sender: nil) }
                  form.append(row)
                } }
                """);
        assertThat(app.edges()).containsExactly("root Home", "Home/details push Detail?");
    }

    @Test
    void routerPassesRoutesThroughASubjectAndComesFromAContainer() throws IOException {
        SwiftApp app = SwiftApp.of(folder, """
                enum Route { case detail, help }
                class Router { let routes = PublishRelay<Route>() }
                class Home: UIViewController {
                  let router: Router = container.resolve()
                  override func viewDidLoad() {
                    navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Ask", style: .plain, target: self, action: #selector(ask))
                  }
                  @objc func ask() { router.routes.accept(.help) }
                }
                class Shell {
                  let stack = UINavigationController(rootViewController: Home())
                  init() {
                    let router: Router = container.resolve()
                    router.routes.subscribe(onNext: { route in self.stack.pushViewController(route == .help ? Help() : Detail(), animated: true) })
                  }
                }
                """ + UiKitTest.LAUNCH.formatted("Shell().stack"));
        assertThat(app.edges()).contains("root Home", "Home/ask push Help").doesNotContain("Home/ask push Detail");
    }

    @Test
    void splitViewStartsAtItsPrimaryColumnAndAnOverloadGoesByItsArgumentsName() throws IOException {
        SwiftApp app = SwiftApp.of(folder, """
                func split() -> UIViewController {
                  let split = UISplitViewController(style: .doubleColumn)
                  split.setViewController(Home(), for: .primary)
                  return split
                }
                class Home: UIViewController {
                  override func viewDidLoad() {
                    navigationItem.rightBarButtonItem =
                      UIBarButtonItem(title: "Ask", style: .plain, target: self, action: #selector(ask))
                  }
                  @objc func ask() { Feed.latest { question in self.open(question) } }
                  func open(_ order: Order) { show(Detail(), sender: nil) }
                  func open(_ question: Question) { show(Help(), sender: nil) }
                }
                """ + UiKitTest.LAUNCH.formatted("split()"));
        assertThat(app.edges())
                .contains("root Home", "Home/ask push Help")
                .noneMatch(edge -> edge.startsWith("Home/ask push Detail"));
    }

    @Test
    void splitViewStartsAtItsPrimaryColumnAndPushesTheOthers() throws IOException {
        Files.writeString(folder.resolve("Main.storyboard"), """
                <document initialViewController="split"><scenes>
                <scene><objects><splitViewController id="split"><connections>
                  <segue destination="detail" kind="relationship" relationship="detailViewController" id="s1"/>
                  <segue destination="home" kind="relationship" relationship="masterViewController" id="s2"/>
                </connections></splitViewController></objects></scene>
                <scene><objects><viewController id="detail" customClass="Detail"/></objects></scene>
                <scene><objects><viewController id="home" customClass="Home"/></objects></scene>
                </scenes></document>
                """);
        SwiftApp app = SwiftApp.of(folder, """
                let split = UIStoryboard(name: "Main", bundle: nil).instantiateInitialViewController()
                class Home: UIViewController {
                  override func viewDidLoad() {
                    navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Read", style: .plain, target: self, action: #selector(read))
                  }
                  @objc func read() { split.show(.secondary) }
                }
                """ + UiKitTest.LAUNCH.formatted("split"));
        assertThat(app.edges()).containsExactly("root Home", "Home/read push Detail");
    }

    @Test
    void pageThatOnlyALinkOrAShortcutOpensIsNoRoot() throws IOException {
        SwiftApp app = SwiftApp.of(folder, """
                @main class Delegate: UIResponder, UIApplicationDelegate {}
                class Scenes: UIResponder, UIWindowSceneDelegate { var window: UIWindow?
                  func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options given: UIScene.ConnectionOptions) {
                    window?.rootViewController = Home()
                    if let link = given.urlContexts.first { window?.rootViewController?.present(Invite(), animated: true) }
                    if given.shortcutItem != nil { window?.rootViewController?.present(Invite(), animated: true) }
                  }
                }
                class Home: UIViewController { override func viewDidLoad() { title = "Home" } }
                class Invite: UIViewController { override func viewDidLoad() { title = "Invite" } }
                """);
        assertThat(app.edges()).containsExactly("root Home");
        assertThat(app.screen("Invite").confidence()).isEqualTo(Confidence.LOW);
    }

    @Test
    void factoriesAndMethodReferencesFillAnAlert() throws IOException {
        SwiftApp app = app("""
                extension UIAlertAction { static func ok() -> UIAlertAction { UIAlertAction(title: "Fine", style: .default) } }
                class Home: UIViewController {
                  override func viewDidAppear(_ animated: Bool) {
                    let alert = UIAlertController(title: "Sure?", message: nil, preferredStyle: .alert)
                    alert.addAction(.ok())
                    [UIAlertAction(title: "Later", style: .cancel)].forEach(alert.addAction)
                    present(alert, animated: true)
                  }
                }
                """);
        assertThat(app.screen("Home").actions()).extracting(Action::label).containsExactly("Fine", "Later");
    }

    @Test
    void rowsContextMenuIsBehindALongPress() throws IOException {
        SwiftApp app = app("""
                class Home: UITableViewController {
                  override func tableView(_ table: UITableView, contextMenuConfigurationForRowAt at: IndexPath, point: CGPoint) -> UIContextMenuConfiguration? {
                    UIContextMenuConfiguration(identifier: nil, previewProvider: nil) { _ in
                      UIMenu(children: [UIAction(title: "Inspect") { _ in self.present(Detail(), animated: true) }])
                    }
                  }
                }
                """);
        assertThat(app.edges()).containsExactly("root Home", "Home/inspect sheet Detail");
        assertThat(app.action("Home/inspect").gesture()).isEqualTo(Action.Gesture.LONG_PRESS);
    }

    @Test
    void storyboardsFirstPageStaysForThoseWhoAreNotSignedIn() throws IOException {
        Files.writeString(folder.resolve("Main.storyboard"), """
                <document initialViewController="a"><scenes><scene><objects>
                <viewController id="a" customClass="Login"/></objects></scene></scenes></document>
                """);
        Files.writeString(
                folder.resolve("Info.plist"),
                "<plist><dict><key>UIMainStoryboardFile</key><string>Main</string></dict></plist>");
        String source = """
                @main class Delegate: UIResponder, UIApplicationDelegate { var window: UIWindow?
                  func applicationDidFinishLaunching(_ application: UIApplication) { if %s != nil { window?.rootViewController = Home() } }
                }
                class Login: UIViewController { override func viewDidLoad() { title = "Sign in" } }
                class Home: UIViewController { override func viewDidLoad() { title = "Home" } }
                """;
        assertThat(SwiftApp.of(folder, source.formatted("Backend.currentUser")).edges())
                .containsExactly("root Login", "root Home");
        assertThat(SwiftApp.of(folder, source.formatted("Backend.container")).edges())
                .containsExactly("root Home");
    }

    @Test
    void switchIsNamedByItsRowsTitleAndNotItsSubtitle() throws IOException {
        SwiftApp app = app("""
                func label(_ text: String) -> UILabel { let label = UILabel(); label.text = text; return label }
                class Home: UIViewController {
                  override func viewDidLoad() {
                    let sound = UISwitch()
                    sound.addTarget(self, action: #selector(change), for: .valueChanged)
                    view.addSubview(label("Intro"))
                    view.addSubview(UIStackView(arrangedSubviews: [label("Sound"), label("Plays on each tap"), sound]))
                  }
                  @objc func change() {}
                }
                """);
        assertThat(app.screen("Home").actions()).extracting(Action::label).containsExactly("Sound");
    }

    @Test
    void snapshotOfFixedItemsGivesARowForEach() throws IOException {
        SwiftApp app = app("""
                enum Entry: String { case detail = "Details", help = "Get help" }
                class Source: UITableViewDiffableDataSource<Int, Entry> {}
                class Home: UITableViewController {
                  var source: Source!
                  override func viewDidLoad() {
                    source = Source(tableView: tableView) { table, place, entry in
                      let cell = table.dequeueReusableCell(withIdentifier: "cell", for: place)
                      cell.textLabel?.text = entry.rawValue
                      return cell
                    }
                    var snapshot = NSDiffableDataSourceSnapshot<Int, Entry>()
                    snapshot.appendItems([Entry.detail, Entry.help])
                    source.apply(snapshot)
                  }
                  override func tableView(_ table: UITableView, didSelectRowAt place: IndexPath) {
                    show(source.itemIdentifier(for: place) == .help ? Help() : Detail(), sender: nil)
                  }
                }
                """);
        assertThat(app.edges()).containsExactly("root Home", "Home/details push Detail", "Home/get-help push Help");
    }

    @Test
    void contentUnavailableConfigurationCanBeALoadingState() throws IOException {
        SwiftApp app = app("""
                class Home: UIViewController {
                  override func viewDidLoad() {
                    title = "Home"
                    contentUnavailableConfiguration = UIContentUnavailableConfiguration.loading()
                  }
                }
                """);
        assertThat(app.states("Home")).containsExactly("Home/default", "Home/loading");
    }

    @Test
    void rowWhoseWordsMayChangeIsNoIcon() throws IOException {
        SwiftApp app = app("""
                class Cell: UITableViewCell { let name = UILabel()
                  func fill(_ title: String) { addSubview(name); Task { name.text = title } }
                }
                class Home: UITableViewController {
                  override func tableView(_ table: UITableView, cellForRowAt place: IndexPath) -> UITableViewCell {
                    let cell = Cell(); cell.fill(Library.title(place)); cell.name.isHidden = Library.hides; return cell
                  }
                  override func tableView(_ table: UITableView, didSelectRowAt place: IndexPath) { show(Detail(), sender: nil) }
                }
                """);
        assertThat(app.screen("Home").actions()).extracting(Action::iconOnly).containsExactly(false);
    }

    @Test
    void objectsMayBeMadeByInferenceOrSetUpInAClosure() throws IOException {
        SwiftApp app = app("""
                class Home: UIViewController {
                  let more = UIButton().then { $0.setTitle("More", for: .normal) }
                  override func viewDidLoad() {
                    navigationItem.rightBarButtonItem = .init(title: "Add", style: .plain, target: self, action: #selector(add))
                    navigationItem.leftBarButtonItem = .init(systemItem: .edit, primaryAction: .init { _ in self.show(Help(), sender: nil) })
                    more.addTarget(self, action: #selector(add), for: .touchUpInside)
                    view.addSubview(more)
                  }
                  @objc func add() { show(Detail(), sender: nil) }
                }
                """);
        assertThat(app.edges())
                .containsExactly("root Home", "Home/add push Detail", "Home/edit push Help", "Home/more push Detail");
    }
}
