import { asDay, asPrice } from '../../format';
import { orderTotal, statusTitles, type Order } from '../../models/order';
import { loadOrdersIfNeeded, useOrders } from '../../stores/orders';
import { NavigationRow, Section } from '../../ui/list';
import { Progress } from '../../ui/Progress';
import { Screen } from '../../ui/Screen';
import { LoadFailed, Unavailable } from '../../ui/Unavailable';

export function OrdersScreen() {
  const state = useOrders();
  return (
    <Screen title="Orders">
      {state.status === 'loading' && <Progress label="Loading orders…" />}
      {state.status === 'failed' && <LoadFailed title="Couldn’t Load Orders" retry={loadOrdersIfNeeded} />}
      {state.status === 'loaded' && <OrderList orders={state.value} />}
    </Screen>
  );
}

function OrderList({ orders }: { orders: Order[] }) {
  if (orders.length === 0) {
    return <Unavailable title="No Orders Yet" symbol="shippingbox" description="Your first order will show up here." />;
  }
  return (
    <Section header="Most Recent First">
      {orders.map((order) => (
        <NavigationRow key={order.id} to={`order/${order.id}`}>
          <div className="stack">
            <span className="headline">{order.id}</span>
            <span className="footnote secondary">{asDay(order.placedAt)}</span>
          </div>
          <div className="stack trailing">
            <span>{asPrice(orderTotal(order))}</span>
            <span className="footnote accent">{statusTitles[order.status]}</span>
          </div>
        </NavigationRow>
      ))}
    </Section>
  );
}
