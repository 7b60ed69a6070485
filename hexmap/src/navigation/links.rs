use hexcore::walls::{Link, Links};
use hexcore::{Region, Walls};

/// Each way by a map's links, after a `change`, unless an end is not `within` a region. If it has none, nothing is allocated.
pub(super) fn copy_links(
    map: &(impl Walls + ?Sized),
    within: Option<Region>,
    change: impl Fn(Link) -> Link,
) -> Links<Vec<Link>> {
    let is_own =
        |cell| [within, map.known_region()].iter().flatten().all(|region| region.contains(cell));
    let ways = map.links().into_iter().flat_map(Links::iter);
    let mut own: Vec<Link> =
        ways.filter(|link| [link.from, link.to].into_iter().all(is_own)).map(change).collect();
    own.shrink_to_fit();
    Links::new(map, own).expect("their ends are on the map")
}
