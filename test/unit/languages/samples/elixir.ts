export const files = {
  'lib/shop/cart.ex': `defmodule Shop.Cart do
  @moduledoc """
  Things to buy.
  """
  alias Shop.Prices

  @limit 10
  @type t :: list(String.t())

  @doc "Adds up the cart. Tax comes later."
  @spec total(t) :: integer()
  def total([]), do: 0

  def total(items) when is_list(items) do
    items |> first |> Prices.find("euro")
  end

  defp first([item | _]), do: item
end
`,
  'lib/shop/prices.ex': `defmodule Shop.Prices do
  def find(_name, _currency), do: 1
end
`,
};

export const facts = {
  definitions: [
    '1-19 module Shop.Cart: Things to buy.',
    '7-7 constant Shop.Cart.limit',
    '8-8 type Shop.Cart.t',
    '10-16 function Shop.Cart.total@12: Adds up the cart.',
    '18-18 function Shop.Cart.first',
  ],
  docs: ['""" Things to buy. """', '@doc "Adds up the cart. Tax comes later."'],
  strings: ['"euro"'],
  imports: ['Shop.Prices as Prices'],
  calls: ['15 first', '15 find'],
};

export const edges = [
  'cart.ex imports prices.ex (import)',
  'Shop.Cart.total calls Shop.Cart.first (scope)',
  'Shop.Cart.total calls Shop.Prices.find (import)',
];
